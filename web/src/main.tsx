import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/data.css";
import { App } from "./shell/App.js";
import { language } from "./ui/text.js";

document.documentElement.lang = language;

const container = document.getElementById("app");
if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
