import { lazy } from "react";
import type { GameScreens } from "../shell/route.js";
import { refusals } from "./refusals.js";
import "./market.css";

export const market: GameScreens = {
  refusals,
  routes: {
    "/market/:id": lazy(() => import("./player/MarketPlayer.js")),
    "/study/:id": lazy(() => import("./study/Participant.js")),
    "/host/market": lazy(() => import("./host/Markets.js")),
    "/host/market/:id": lazy(() => import("./host/MarketMonitor.js")),
    "/host/study/:id/:tab?": lazy(() => import("./study/StudyMonitor.js")),
  },
};
