// A flood bill in sentences, worded from the server's figures.
import { isAboutWater } from "../../../reports/wording/index.js";
import { list, signed } from "../ui/format.js";
import { t } from "../ui/text.js";
import type { Explanation, Scenario } from "./documents.js";
import { HAZARDS, hazardWord, moneyIn } from "./wording.js";

type Hazard = (typeof HAZARDS)[number];

/** "4,000 and 1 satisfaction", or as much of that as is above 0. */
export function lossText(scenario: Scenario, cost: number, penalty: number): string {
  return list([
    ...(cost > 0 ? [moneyIn(scenario)(cost)] : []),
    ...(penalty > 0 ? [t("{penalty} satisfaction", { penalty })] : []),
  ]);
}

function sourcesOf(explanation: Explanation, hazard: Hazard): string {
  const { baseProtection, newsChange, communityProtection, houseProtection } = explanation[hazard];
  const ofMeasures = explanation.measures.reduce((sum, measure) => sum + measure[`${hazard}Protection`], 0);
  const changes = [
    { name: t("news"), change: newsChange },
    { name: t("the house itself"), change: houseProtection - communityProtection - ofMeasures },
    ...explanation.measures.map((measure) => ({
      name: measure.name,
      change: measure[`${hazard}Protection`],
    })),
  ];
  const named = changes
    .filter(({ change }) => change !== 0)
    .map(({ name, change }) => `${name} ${signed(change)}`);
  return [t("community {level}", { level: baseProtection }), ...named].join("; ");
}

function outcomeOf(scenario: Scenario, { houseDamage, communityDamage }: Explanation[Hazard]): string {
  if (houseDamage > 0)
    return t("Your house took {houseDamage, plural, one {# point} other {# points}} of damage.", {
      houseDamage,
    });
  if (!isAboutWater(scenario))
    return communityDamage > 0 ? t("The area was hit, but your house held.") : t("Nothing was hit.");
  return communityDamage > 0
    ? t("The area flooded, but your house stayed dry.")
    : t("Everything stayed dry.");
}

export function hazardText(scenario: Scenario, explanation: Explanation, hazard: Hazard): string {
  const { die, houseProtection: protection, cost, penalty } = explanation[hazard];
  const roll = {
    hazard: hazardWord(scenario, hazard),
    die,
    protection,
    sources: sourcesOf(explanation, hazard),
  };
  const loss = lossText(scenario, cost, penalty);
  const sentences = [
    t("The {hazard} die showed {die} against your protection of {protection} ({sources}).", roll),
    outcomeOf(scenario, explanation[hazard]),
    loss && t("That cost you {loss}.", { loss }),
  ];
  return sentences.join(" ").trim();
}

export function savingsText(scenario: Scenario, { measures }: Explanation): string {
  const sentences = measures.flatMap(({ name, consumed, savedCost, savedPenalty }) => {
    const saved = lossText(scenario, savedCost, savedPenalty);
    if (!saved) return consumed ? t("{name}: used up.", { name }) : [];
    return consumed
      ? t("{name}: used up, and saved you {saved}.", { name, saved })
      : t("{name}: saved you {saved}.", { name, saved });
  });
  return sentences.join(" ");
}
