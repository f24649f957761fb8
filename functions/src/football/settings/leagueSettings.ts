import { z } from "zod";
import { FOOTBALL_LIMITS } from "../limits.js";
import { matchSettingsSchema } from "../match/index.js";
import { decimal, whole } from "../setting.js";

export const leagueSettingsSchema = z.strictObject({
  divisionSize: whole(20, [2, FOOTBALL_LIMITS.clubsPerDivision], "The clubs in a division"),
  promoted: whole(3, [0, 6], "Clubs that go up from a division, and down to it; fewer in a small one"),
  scores: z
    .enum(["built-in", "external"])
    .default("built-in")
    .describe('With "external", fixtures wait for an operator\'s `reportResult`'),
  firstPrize: whole(2_000_000, [0, 1_000_000_000], "Prize money of the top division's champion"),
  lastPrizeShare: decimal(
    0.1,
    [0, 1],
    "What a division's last club gets, as a share of its champion's prize; never less than the champion below",
  ),
  prizePerDivision: decimal(0.7, [0, 1], "What each division further down multiplies prizes by"),
  crowdPerDivision: decimal(0.93, [0, 1], "What each division further down multiplies the crowd by"),
  crowdSwing: decimal(0.5, [0, 1], "Share of the crowd that six wins in a row add, and six defeats take off"),
  followingPace: decimal(
    0.7,
    [0, 1],
    "Share of the way to what its results deserve that a club's following goes in a season",
  ),
  followingLoyalty: decimal(
    0.5,
    [0, 1],
    "Share of a fall below its founding strength, or a person's, that it is spared",
  ),
  keeperCost: decimal(0.1, [0, 1], "Share of a match's cost in fitness that a keeper pays"),
  yellowCardsPerBan: whole(5, [2, 100], "Bookings in a season that bring a ban of one match"),
  coachPrice: whole(250_000, [1, 100_000_000], "What a coach of ability 65 costs; 8 points more double it"),
  scoutPrice: whole(300_000, [1, 100_000_000], "What a fourth scout costs; each further one costs half more"),
  seatPrice: whole(150, [1, 100_000], "What a new seat costs"),
  match: matchSettingsSchema.prefault({}),
});
export type LeagueSettings = z.infer<typeof leagueSettingsSchema>;

/** `true` stands for the default league, and `false` for none. */
export const leagueChoiceSchema = z.preprocess(
  (choice: boolean | null | z.input<typeof leagueSettingsSchema>) =>
    choice === true ? {} : choice === false ? null : choice,
  leagueSettingsSchema.nullable(),
);
