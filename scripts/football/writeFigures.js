// Writes the real figures that player generation follows. Run: node scripts/football/writeFigures.js
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
const real = JSON.parse(readFileSync("test/football/data/real-football.json", "utf8"));

/** A normal distribution's 10th and 90th percentiles lie this many deviations apart. */
const P10_TO_P90 = 2.563;

/** @param {number} value */
const tenths = (value) => Math.round(value * 10) / 10;

/** @param {string} label "GK diving" becomes gkDiving. */
const camelCase = (label) => label.toLowerCase().replace(/ (.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {string} name
 * @param {string} source
 */
async function writeModule(name, source) {
  const filepath = `functions/src/football/players/${name}.ts`;
  const header =
    "// Written by scripts/football/writeFigures.js. test/football/data/README.md credits the data.\n";
  writeFileSync(filepath, await format(header + source, { ...(await resolveConfig(filepath)), filepath }));
}

const ages = Object.entries(real.byAge).map(([age, row]) => ({
  age: Number(age),
  share: row.share,
  potential: tenths(row.meanOverall + row.gapMean),
  gap: row.gapMean,
  gapSpread: tenths((row.gapP90 - row.gapP10) / P10_TO_P90),
}));
const bands = Object.entries(real.potential.shareByFivePointBandStart).map(([from, share]) => ({
  from: Number(from),
  share,
}));
const contracts = Object.entries(real.contractYearsLeft).map(([range, { share }]) => ({
  upToAge: Number(range.split("-")[1]),
  // A contract with no year left still runs to the end of this season.
  shares: [Number((share[0] + share[1]).toFixed(4)), share[2], share[3], share[4], share[5]],
}));
const profiles = Object.entries(real.attributeMinusOverall).map(([position, { meanSdSlope }]) => [
  position,
  Object.fromEntries(Object.entries(meanSdSlope).map(([label, figures]) => [camelCase(label), figures])),
]);

await writeModule(
  "realPlayers",
  `
  export const REAL_AGE = ${JSON.stringify({ mean: real.meanAge })};
  export const REAL_OVERALL = ${JSON.stringify({ mean: real.overall.mean, spread: real.overall.sd })};
  export const REAL_POTENTIAL = ${JSON.stringify({ mean: real.potential.mean, spread: real.potential.sd })};
  export const POSITION_SHARES = ${JSON.stringify(real.positionShare)};

  /** Each age's share of players, their mean potential, and how far their overall is below it. */
  export const AGE_GROUPS = ${JSON.stringify(ages)};

  /** The share of players in each five points of potential. */
  export const POTENTIAL_BANDS = ${JSON.stringify(bands)};

  /** The shares of contracts with one to five seasons to run. */
  export const SEASONS_LEFT = ${JSON.stringify(contracts)};`,
);
await writeModule(
  "realAttributes",
  `
  /** For each position and attribute: the mean and spread of (attribute − overall), and the slope on overall. */
  export const REAL_ATTRIBUTES = ${JSON.stringify(Object.fromEntries(profiles))} as const;`,
);
