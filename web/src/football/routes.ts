import { lazy } from "react";
import type { GameScreens } from "../shell/route.js";
import { refusals } from "./refusals.js";
import "./football.css";

export const football: GameScreens = {
  refusals,
  routes: {
    "/football": lazy(() => import("./Worlds.js")),
    "/football/:id/:tab?/:item?": lazy(() => import("./Chairman.js")),
    "/host/football": lazy(() => import("./operator/NewWorld.js")),
    "/host/football/:id/:tab?/:item?": lazy(() => import("./operator/Operator.js")),
  },
};
