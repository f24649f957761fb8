import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App.js";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/data.css";
import "./styles/games.css";

const container = document.getElementById("app");
if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
