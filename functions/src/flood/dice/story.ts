import { formatAmount } from "../../core/index.js";
import { HAZARD_WORDS, HAZARDS, type Hazard } from "../hazard.js";
import type { Explanation } from "./explanation.js";

const signed = (change: number): string => (change > 0 ? `+${change}` : String(change));

/** "4,000 and 1 satisfaction", or as much of that as is above 0. */
function amounts(cost: number, penalty: number): string {
  const parts = [cost > 0 && formatAmount(cost), penalty > 0 && `${penalty} satisfaction`];
  return parts.filter(Boolean).join(" and ");
}

function sourcesOf(explanation: Explanation, hazard: Hazard): string {
  const { baseProtection, newsChange } = explanation[hazard];
  const changes = [
    { name: "news", change: newsChange },
    ...explanation.measures.map((measure) => ({
      name: measure.name,
      change: measure[`${hazard}Protection`],
    })),
  ];
  const named = changes
    .filter(({ change }) => change !== 0)
    .map(({ name, change }) => `${name} ${signed(change)}`);
  return [`community ${baseProtection}`, ...named].join("; ");
}

function outcomeOf({ houseDamage, communityDamage }: Explanation[Hazard]): string {
  if (houseDamage > 0)
    return `your house took ${houseDamage} ${houseDamage === 1 ? "point" : "points"} of damage`;
  return communityDamage > 0 ? "the area flooded but your house stayed dry" : "everything stayed dry";
}

function hazardSentence(explanation: Explanation, hazard: Hazard): string {
  const { die, houseProtection, cost, penalty } = explanation[hazard];
  const roll = `The ${HAZARD_WORDS[hazard]} die showed ${die} against your protection of ${houseProtection}`;
  const bill = amounts(cost, penalty);
  const consequence = bill ? `, which cost you ${bill}` : "";
  return `${roll} (${sourcesOf(explanation, hazard)}): ${outcomeOf(explanation[hazard])}${consequence}.`;
}

function measureSentence({
  name,
  consumed,
  savedCost,
  savedPenalty,
}: Explanation["measures"][number]): string[] {
  const saved = amounts(savedCost, savedPenalty);
  if (consumed) return [`${name}: used up${saved && `, and saved you ${saved}`}.`];
  return saved ? [`${name} saved you ${saved}.`] : [];
}

/** An explanation in plain sentences, for the owner. */
export function storyOf(explanation: Explanation): string {
  return [
    ...HAZARDS.map((hazard) => hazardSentence(explanation, hazard)),
    ...explanation.measures.flatMap(measureSentence),
  ].join(" ");
}
