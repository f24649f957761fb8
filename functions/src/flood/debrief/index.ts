/** The figures of a debrief, for the projector and the report alike. */
export { debriefOf, type Course, type Debrief, type Perception } from "./debrief.js";
export { whatIf, type Outcome, type WhatIf } from "./otherDice.js";
export type { Balances, Career } from "./players.js";
