import { utf8ToBytes } from "@noble/hashes/utils.js";
import { formatAmount, sumOf, type Problem } from "../../core/index.js";
import { HAZARDS } from "../hazard.js";
import { FLOOD_LIMITS } from "../limits.js";
import type { Scenario } from "./schema.js";

export const jsonBytes = (value: unknown): number => utf8ToBytes(JSON.stringify(value)).length;

function overLimit(path: Problem["path"], amount: number, what: string, limit: number): Problem[] {
  if (amount <= limit) return [];
  return [{ path, message: `${formatAmount(amount)} ${what}; the limit is ${formatAmount(limit)}` }];
}

/** The limits on a scenario's parts taken together, which no single field shows. */
export function sizeProblems(scenario: Scenario): Problem[] {
  const initial = sumOf(scenario.houses, ({ initialMeasures }) => initialMeasures.length);
  const oneTime = scenario.measureTypes.filter(({ lasts }) => lasts === "untilUsed");
  return [
    ...overLimit([], jsonBytes(scenario), "bytes in the scenario", FLOOD_LIMITS.scenarioBytes),
    ...overLimit(["houses"], initial, "initial measures in all", FLOOD_LIMITS.initialMeasures),
    ...HAZARDS.flatMap((hazard) =>
      overLimit(
        ["measureTypes"],
        sumOf(oneTime, (type) => type[`${hazard}Protection`]),
        `${hazard}Protection from all untilUsed measures together`,
        FLOOD_LIMITS.oneTimeProtection,
      ),
    ),
  ];
}
