// Prints the figures in docs/football-players.md. Run: npm run build && node dist/scripts/football/measure.js
import { allLocales } from "@faker-js/faker";
import { checkClubName, checkPersonName } from "../../functions/src/football/names/checkName.js";
import { attributeErrors, moneyErrors, populationFigures, REAL_FIGURES } from "./fit.js";
import { afterSeasons, plainWorld, type PlainClub } from "./population.js";
import { realClubNames } from "./realData.js";

const SEED = "measure";

function printRows(title: string, rows: Record<string, Record<string, number>>): void {
  const rounded = (key: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  console.log(title);
  console.table(JSON.parse(JSON.stringify(rows, rounded)));
}

function printRefusals(title: string, names: readonly string[], check: typeof checkClubName): void {
  const distinct = [...new Set(names)];
  const refused = distinct.filter((name) => !check(name).ok);
  console.log(`${title}: ${refused.length} of ${distinct.length} refused`, refused.join(", "));
}

/** Faker keeps some lists of names whole, and some by sex. */
function flattened(entry: unknown): string[] {
  if (typeof entry === "string") return [entry];
  return typeof entry === "object" && entry !== null ? Object.values(entry).flatMap(flattened) : [];
}

const start = performance.now();
const world = plainWorld(SEED, 10_000);
console.log(`10,000 squads with their staff: ${((performance.now() - start) / 1000).toFixed(1)} s`);

const playersOf = (clubs: readonly PlainClub[]) => clubs.flatMap((club) => club.players);
const sample = world.slice(0, 1000);
const generated = playersOf(sample);
const after20 = playersOf(afterSeasons(SEED, sample, 20));
const after100 = playersOf(afterSeasons(SEED, sample, 100));

printRows("Median error of the formulas", { error: moneyErrors() });
printRows("1,000 clubs without transfers", {
  real: REAL_FIGURES,
  generated: populationFigures(generated),
  "20 seasons": populationFigures(after20),
  "100 seasons": populationFigures(after100),
});
printRows("Worst error of an attribute", {
  generated: attributeErrors(generated),
  "20 seasons": attributeErrors(after20),
});

const locales = Object.values(allLocales);
const places = locales.flatMap(({ location }) =>
  flattened([location?.city_name, location?.state, location?.county, location?.country]),
);
const people = locales.flatMap(({ person }) => flattened([person?.first_name, person?.last_name]));
const asClub = (place: string): string => `FC ${place}`;
printRefusals("Real clubs", realClubNames, checkClubName);
printRefusals(
  "Places",
  places.map(asClub).filter((name) => name.length <= 50),
  checkClubName,
);
printRefusals(
  "Given names and surnames",
  people.map((name) => `Jo ${name}`),
  checkPersonName,
);
