import { describeProblem, ok, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { checkScenario } from "./check.js";
import type { Scenario } from "./schema.js";

const PROBLEMS_SHOWN = 10;

/** `checkScenario`, for a scenario that arrives in an action. */
export function admitScenario(scenario: Scenario): Result<Scenario> {
  const checked = checkScenario(scenario);
  if (checked.ok) return ok(checked.value);
  const shown = checked.problems.slice(0, PROBLEMS_SHOWN).map(describeProblem).join("; ");
  const more = checked.problems.length - PROBLEMS_SHOWN;
  return refuse(
    "bad-scenario",
    `The scenario cannot be played: ${shown}${more > 0 ? `; and ${more} more` : ""}.`,
    { problems: checked.problems.length },
  );
}
