import { readFileSync } from "node:fs";
import { z } from "zod";
import { positionSchema } from "../../functions/src/football/players/position.js";

/** Relative to the repository's root, where tests and scripts are run. */
const FOLDER = "test/football/data";

const numbers = <Key extends string>(...keys: Key[]) => z.looseRecord(z.enum(keys), z.number());
const shares = z.record(z.string(), z.number());
const spread = z.object({ mean: z.number(), sd: z.number(), shareByFivePointBandStart: shares });

const realSchema = z.object({
  valueWage: z.array(numbers("medOverall", "medAge", "medPotential", "value", "wage")),
  byAge: z.record(z.string(), numbers("share", "meanOverall", "gapMean", "gapP10", "gapP90")),
  meanAge: z.number(),
  overall: spread,
  potential: spread,
  positionShare: z.record(positionSchema, z.number()),
  attributeMinusOverall: z.record(
    positionSchema,
    z.object({ meanSdSlope: z.record(z.string(), z.tuple([z.number(), z.number(), z.number()])) }),
  ),
  squads: z.object({ overallSdWithinClub: numbers("mean") }),
  contractYearsLeft: z.record(z.string(), z.object({ mean: z.number(), share: shares })),
});

export const real = realSchema.parse(JSON.parse(readFileSync(`${FOLDER}/real-football.json`, "utf8")));

export const realClubNames = readFileSync(`${FOLDER}/club-names.txt`, "utf8").trim().split(/\r?\n/);

const bySide = numbers("home", "away");
const realMatchesSchema = z.object({
  results: numbers("home", "draw", "away"),
  perMatch: z.record(z.enum(["goals", "shots", "shotsOnTarget", "yellowCards", "redCards"]), bySide),
  firstHalfShareOfGoals: z.number(),
  scorelines: shares,
  pointsPerGame: numbers("champion", "last", "sdWithinLeague"),
});

export const realMatches = realMatchesSchema.parse(
  JSON.parse(readFileSync(`${FOLDER}/real-matches.json`, "utf8")),
);
