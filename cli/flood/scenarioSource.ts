import { statSync } from "node:fs";
import { dirname } from "node:path";
import { describeProblem, type Problem } from "../../functions/src/core/index.js";
import { checkScenario } from "../../functions/src/flood/scenario/check.js";
import type { Scenario } from "../../functions/src/flood/scenario/schema.js";
import { describeSheetProblem, inReadingOrder } from "../files/csv/place.js";
import { JsonFile } from "../files/jsonFile.js";
import { onFile } from "../files/text.js";
import { printable } from "../output/report.js";
import { UserError } from "../userError.js";
import { readSheets } from "./sheets/read.js";

const PROBLEMS_SHOWN = 200;

/** A scenario as a JSON file or a folder of sheets gives it, not yet checked. */
export interface ScenarioSource {
  readonly data: unknown;
  /** Lines that place these problems in the source, together with those met in reading it. */
  complaints(problems: readonly Problem[]): string[];
}

export function jsonSource(file: JsonFile): ScenarioSource {
  return {
    data: file.data,
    complaints: (problems) => (problems.length > 0 ? [file.error(problems).message] : []),
  };
}

export function sheetsSource(folder: string): ScenarioSource {
  const sheets = readSheets(folder);
  for (const note of sheets.notes) console.error(printable(`Note: ${describeSheetProblem(note)}`));
  return {
    data: sheets.data,
    complaints(problems) {
      const all = inReadingOrder([...sheets.problems, ...problems.flatMap((one) => sheets.locate(one))]);
      const more = all.length > PROBLEMS_SHOWN ? [`…and ${all.length - PROBLEMS_SHOWN} more problems.`] : [];
      return [...all.slice(0, PROBLEMS_SHOWN).map(describeSheetProblem), ...more];
    },
  };
}

/** A path to one of the sheets stands for their folder. */
export function openScenario(path: string): ScenarioSource {
  if (onFile(path, () => statSync(path)).isDirectory()) return sheetsSource(path);
  return /\.[ct]sv$/i.test(path) ? sheetsSource(dirname(path)) : jsonSource(JsonFile.read(path));
}

/** Throws a `UserError` that lists all of the source's problems. */
export function scenarioFrom(source: ScenarioSource): Scenario {
  const checked = checkScenario(source.data);
  const problems = checked.ok ? [] : checked.problems;
  const complaints = source.complaints(problems);
  if (checked.ok && complaints.length === 0) return checked.value;
  throw new UserError((complaints.length > 0 ? complaints : problems.map(describeProblem)).join("\n"));
}

export function readScenario(path: string): Scenario {
  return scenarioFrom(openScenario(path));
}
