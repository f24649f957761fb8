/** The figures of a debrief, for the projector and the report alike. */
export { debriefOf, type Course, type Debrief, type Perception } from "./debrief.js";
export type { MeasureAccount } from "./measures.js";
export { whatIf, type WhatIf } from "./otherDice.js";
export type { Balances, Career } from "./players.js";
