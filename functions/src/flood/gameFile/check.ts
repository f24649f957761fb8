import { check, placeOf, type Checked, type Problem } from "../../core/index.js";
import { checkScenario } from "../scenario/check.js";
import type { Scenario } from "../scenario/schema.js";
import { Spot } from "../scenario/spot.js";
import { playTable } from "./play.js";
import { referenceProblems } from "./references.js";
import { gameFileSchema, recordedTableSchema, type GameFile } from "./schema.js";

/** Plays a table, if it is whole enough for that. What is already `known` is not reported again. */
function illegalMoves(scenario: Scenario, spot: Spot, known: readonly Problem[]): Problem[] {
  const table = recordedTableSchema.safeParse(spot.value);
  const places = known.map(({ path }) => placeOf(path));
  const isKnown = (path: Problem["path"]): boolean =>
    places.some((place) => place.startsWith(placeOf([...spot.path, ...path])));
  if (!table.success || isKnown(["players"])) return [];

  // A refused deal leaves its seat in another house than the file means, so that seat's later moves prove nothing.
  const astray = new Set<string>();
  return playTable(scenario, table.data).problems.flatMap(({ path, message, seat }) => {
    if (astray.has(seat)) return [];
    if (path.includes("sales") || path.includes("purchases")) astray.add(seat);
    return isKnown(path) ? [] : [{ path: [...spot.path, ...path], message }];
  });
}

/** A game file that holds its scenario, or all that is wrong with it, illegal moves included. */
export function checkGameFile(data: unknown): Checked<GameFile> {
  const file = new Spot(data);
  const given = file.at("scenario").value;
  const form = check(gameFileSchema, data);
  const scenario = checkScenario(given);
  const problems = [
    ...(form.ok ? [] : form.problems),
    ...(scenario.ok ? [] : scenario.problems).map(({ path, message }) => ({
      path: ["scenario", ...path],
      message,
    })),
    ...referenceProblems(file.at("tables"), new Spot(given)),
  ];
  if (scenario.ok) {
    const tables = file.at("tables").items;
    problems.push(...tables.flatMap((table) => illegalMoves(scenario.value, table, problems)));
  }
  if (!form.ok || !scenario.ok || problems.length > 0) return { ok: false, problems };
  return { ok: true, value: { ...form.value, scenario: scenario.value } };
}
