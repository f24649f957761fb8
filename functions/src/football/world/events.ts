import type { Tally } from "./phases.js";
import type { Creation } from "./world.js";

export type WorldEvent =
  | ({ readonly type: "created" } & Creation)
  | { readonly type: "timePassed"; readonly scheduleTime: number }
  | { readonly type: "advanced"; readonly toTick: number; readonly now: number }
  | { readonly type: "paused" }
  | { readonly type: "resumed"; readonly now: number }
  | ({ readonly type: "phaseEnded" } & Tally)
  | { readonly type: "phaseFailed"; readonly failure: string }
  | { readonly type: "retried" }
  | { readonly type: "operatorAdded"; readonly uid: string };
