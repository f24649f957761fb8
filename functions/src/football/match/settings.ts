import { z } from "zod";
import { decimal, whole } from "../setting.js";

/** The defaults are fitted to real matches: see docs/football-matches.md. */
export const matchSettingsSchema = z.strictObject({
  homeAdvantage: decimal(2.3, [0, 20], "Points added to each strength of the home side"),
  formOnTheDay: decimal(
    1.8,
    [0, 10],
    "Standard deviation of the points by which a side has a good or a bad day",
  ),
  tiredness: decimal(0.15, [0, 1], "Points that a player loses for each point of fitness below 99"),
  outOfPosition: decimal(3, [0, 10], "Points that he loses for each step away from his own position"),
  styleFit: decimal(4, [0, 20], "Points between the elevens that suit a style worst and best"),
  matchUp: decimal(0.7, [0, 10], "Points for a formation, and for a style, that has the edge on the other's"),
  shots: decimal(12.15, [1, 30], "A side's shots in a match between equals"),
  perMidfield: decimal(0.02, [0, 0.04], "Growth of log shots for a point of midfield above theirs"),
  perAttack: decimal(0.035, [0, 0.05], "Growth of log shots for a point of attack above their defence"),
  onTarget: decimal(0.361, [0, 1], "Share of shots that are on target"),
  scoring: decimal(0.29, [0, 0.6], "Share of those that go in, between equals"),
  perFinish: decimal(0.014, [0, 0.03], "Growth of its log for a point of attack above their keeper"),
  chasing: decimal(0.06, [0, 0.5], "Share of shots that a side gains while behind, and loses while ahead"),
  caution: decimal(0.065, [0, 0.5], "Share of shots that both sides lose while the score is level"),
  manShort: decimal(0.25, [0, 0.5], "Share of shots that a side loses, and the other gains, for a man short"),
  yellowCards: decimal(2.035, [0, 10], "Bookings of a side in a match"),
  redCards: decimal(0.05, [0, 1], "Its straight red cards"),
  awayCards: decimal(0.07, [0, 1], "Share of cards that the away side gets more, and the home side fewer"),
  injuries: decimal(0.2, [0, 2], "Injuries of a rested side in a match"),
  longestInjury: whole(8, [1, 52], "Weeks that the worst injury lasts"),
});
export type MatchSettings = z.infer<typeof matchSettingsSchema>;

// Marked pure, so that the deployed bundle, which has no use for it, does not parse it on a cold start.
export const defaultMatchSettings: MatchSettings = /* @__PURE__ */ matchSettingsSchema.parse({});
