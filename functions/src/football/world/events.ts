import type { LeagueSettings } from "../settings/leagueSettings.js";
import type { Tally } from "./phases.js";
import type { Creation } from "./world.js";

export type WorldEvent =
  | ({ readonly type: "created" } & Creation)
  | { readonly type: "timePassed"; readonly scheduleTime: number }
  | { readonly type: "advanced"; readonly toTick: number; readonly now: number }
  | { readonly type: "postponed"; readonly days: number }
  | { readonly type: "paused" }
  | { readonly type: "resumed"; readonly now: number }
  | ({ readonly type: "phaseEnded" } & Tally)
  | { readonly type: "phaseFailed"; readonly failure: string }
  | { readonly type: "retried" }
  | { readonly type: "operatorAdded"; readonly uid: string }
  | { readonly type: "codeChanged"; readonly joinCode: string }
  | { readonly type: "leagueStarted"; readonly league: LeagueSettings };
