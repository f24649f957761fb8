import { lazy } from "react";
import type { GameScreens } from "../shell/route.js";
import { refusals } from "./refusals.js";
import "./flood.css";

export const flood: GameScreens = {
  refusals,
  routes: {
    "/flood/:id/:tab?": lazy(() => import("./player/FloodPlayer.js")),
    "/host/flood": lazy(() => import("./host/Workshops.js")),
    "/host/flood/:id/:tab?": lazy(() => import("./host/Facilitator.js")),
    "/host/compare": lazy(() => import("./host/debrief/Compare.js")),
    "/host/scenarios": lazy(() => import("./host/scenarios/Scenarios.js")),
    "/host/workshop/:id/:tab?": lazy(() => import("./host/Workshop.js")),
  },
};
