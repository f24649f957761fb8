import { describe, expect, it } from "vitest";
import { explain, storyOf } from "../../../functions/src/flood/index.js";
import { assessmentOf, lastOf, measureType, news, scenarioWith } from "../given.js";

const scenario = scenarioWith({
  news: [news(1, { pluvialProtectionChange: -2 })],
  measureTypes: [...scenarioWith().measureTypes, measureType("boards", 0, 1, { cost: 2000 })],
});

function explained(measures: string[], dice: [number, number]) {
  const round = lastOf(scenario, { buy: { ann: "U04" }, install: { ann: measures }, dice });
  return explain(scenario, assessmentOf(round, "U04"), round.dice!);
}

describe("an explained bill", () => {
  it("says where the protection came from, what the dice did and what each measure saved", () => {
    const explanation = explained(["sandbags", "flood-insurance", "personal-improvements"], [5, 9]);
    expect(explanation).toMatchObject({
      pluvial: {
        die: 5,
        baseProtection: 6,
        newsChange: -2,
        communityProtection: 4,
        houseProtection: 5,
        cost: 0,
      },
      fluvial: { die: 9, houseProtection: 8, communityDamage: 3, houseDamage: 1, cost: 4000, penalty: 2 },
      measures: [
        { type: "sandbags", consumed: true, savedCost: 4000, savedPenalty: 1 },
        { type: "flood-insurance", consumed: false, savedCost: 8000, savedPenalty: 2 },
      ],
    });
    expect(storyOf(explanation)).toBe(
      "The rain die showed 5 against your protection of 5 (community 6; news -2; Flood insurance +1): " +
        "the area flooded but your house stayed dry. " +
        "The river die showed 9 against your protection of 8 (community 6; Sandbags +1; Flood insurance +1): " +
        "your house took 1 point of damage, which cost you 4,000 and 2 satisfaction. " +
        "Sandbags: used up, and saved you 4,000 and 1 satisfaction. " +
        "Flood insurance saved you 8,000 and 2 satisfaction.",
    );
  });

  it.each(["boards", "waterproof-walls-floors"])(
    "credits nothing to %s where the bill is 0 without it as well",
    (other) => {
      const { measures } = explained([other, "sandbags"], [1, 7]);
      expect(measures.find(({ type }) => type === other)).toMatchObject({ savedCost: 0, savedPenalty: 0 });
    },
  );

  it("gives as each saving the bill of the same round without that measure, less the real one", () => {
    const basket = ["boards", "sandbags", "waterproof-walls-floors", "flood-insurance"];
    for (let river = 6; river <= 12; river++) {
      const billOf = ({ pluvial, fluvial }) => pluvial.cost + fluvial.cost;
      const real = explained(basket, [7, river]);
      for (const { type, savedCost } of real.measures) {
        const without = explained(
          basket.filter((other) => other !== type),
          [7, river],
        );
        expect(savedCost).toBe(billOf(without) - billOf(real));
      }
    }
  });
});
