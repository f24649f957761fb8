import { lazy } from "react";
import type { GameScreens } from "../shell/route.js";
import "./plain.css";

const Plain = lazy(() => import("./Plain.js"));

export const plain: GameScreens = {
  refusals: {},
  routes: { "/game/:collection/:id?": Plain, "/host/game/:collection/:id?": Plain },
};
