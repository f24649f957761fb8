import { z } from "zod";
import { sumOf } from "../../functions/src/core/index.js";
import { outlineOf, type Scenario } from "../../functions/src/flood/index.js";
import { holdsSheets } from "../../functions/src/flood/workbook/index.js";
import { JsonFile } from "../files/jsonFile.js";
import type { Report } from "../output/report.js";
import { readGameFile } from "./gameFile.js";
import { jsonSource, readScenario, scenarioFrom } from "./scenarioSource.js";
import { folderBook } from "./sheets/folder.js";
import { doubtText } from "../../reports/flood/index.js";
import { wordingIn } from "../wording.js";

/** A scenario has no `game` field. Any one of these gives it away, however broken the rest is. */
const SCENARIO_FIELDS = ["communities", "houses", "measureTypes", "welfareTypes"];

export const warningsOn = (scenario: Scenario): string[] =>
  outlineOf(scenario).doubts.map((doubt) => `Warning: ${doubtText(scenario, doubt, wordingIn("en"))}`);

/** `counts` are labelled in the singular and the plural. */
function approval(
  file: string,
  kind: string,
  scenario: Scenario,
  counts: [number, string, string][],
): Report {
  const inWords = counts.map(([count, one, many]) => `${count} ${count === 1 ? one : many}`).join(", ");
  const warnings = warningsOn(scenario);
  return {
    json: {
      ok: true,
      file,
      game: "flood",
      kind,
      scenario: scenario.id,
      ...(warnings.length > 0 && { warnings }),
    },
    text: [`${file} is a valid flood ${kind} (${scenario.id}): ${inWords}.`, ...warnings].join("\n"),
  };
}

function approveScenario(file: string, scenario: Scenario): Report {
  return approval(file, "scenario", scenario, [
    [scenario.rounds, "round", "rounds"],
    [scenario.communities.length, "community", "communities"],
    [scenario.houses.length, "house", "houses"],
    [scenario.measureTypes.length, "measure", "measures"],
    [scenario.welfareTypes.length, "welfare type", "welfare types"],
    [scenario.news.length, "news item", "news items"],
    [scenario.questions?.length ?? 0, "question", "questions"],
  ]);
}

export const checkScenarioAt = (path: string): Report => approveScenario(path, readScenario(path));

function checkGame(file: JsonFile): Report {
  const { scenario, tables } = readGameFile(file);
  return approval(file.path, "game", scenario, [
    [tables.length, "table", "tables"],
    [sumOf(tables, (table) => table.players.length), "player", "players"],
    [sumOf(tables, (table) => table.rounds.length), "round played", "rounds played"],
  ]);
}

/** Checks a scenario, a folder of its sheets or a game file. Undefined when the target is none of these. */
export function checkFlood(target: JsonFile | { readonly folder: string }): Report | undefined {
  if (!(target instanceof JsonFile)) {
    const { folder } = target;
    return holdsSheets(folderBook(folder)) ? checkScenarioAt(folder) : undefined;
  }
  const data = z.looseObject({}).catch({}).parse(target.data);
  const has = (field: string): boolean => data[field] !== undefined;
  if (SCENARIO_FIELDS.some(has)) return approveScenario(target.path, scenarioFrom(jsonSource(target)));
  return data.game === "flood" || (has("scenario") && has("tables")) ? checkGame(target) : undefined;
}
