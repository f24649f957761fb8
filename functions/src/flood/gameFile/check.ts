import { check, type Checked } from "../../core/problems.js";
import { checkScenario } from "../scenario/check.js";
import { Spot } from "../scenario/spot.js";
import { referenceProblems } from "./references.js";
import { gameFileSchema, type GameFile } from "./schema.js";

/**
 * A game file, or all that is wrong with it, illegal moves included. Where the file gives its scenario as a
 * path, pass what was read there as `scenarioData`.
 */
export function checkGameFile(data: unknown, scenarioData?: unknown): Checked<GameFile> {
  const file = new Spot(data);
  const given = scenarioData ?? file.at("scenario").value;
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
  if (!form.ok || !scenario.ok || problems.length > 0) return { ok: false, problems };
  return { ok: true, value: { ...form.value, scenario: scenario.value } };
}
