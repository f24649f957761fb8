import fc from "fast-check";
import { checkScenario } from "../../../functions/src/flood/scenario/check.js";
import { idSchema, nameSchema } from "../../../functions/src/core/index.js";

/** What CSV, a spreadsheet or a loose match could get wrong. */
const AWKWARD = [
  "a",
  "A",
  "é",
  "e\u0301",
  "水",
  "🌊",
  " ",
  ",",
  ";",
  '"',
  "'",
  "=",
  "-",
  "+",
  "@",
  "|",
  "#",
  "1",
  ".000",
  "```",
  "\u200B",
  "TRUE",
  "id",
];
const words = (signs: string[]) => fc.string({ unit: fc.constantFrom(...signs), minLength: 1, maxLength: 5 });
const id = words(AWKWARD).filter((text) => idSchema.safeParse(text).success);
const name = words(AWKWARD).filter((text) => nameSchema.safeParse(text).data === text);
const text = words([...AWKWARD, "\n", "\t"]).filter((one) => one.trim() === one);

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
const small = fc.integer({ min: 0, max: 100 });
const signed = fc.integer({ min: -100, max: 100 });
const money = fc.oneof(small, fc.integer({ min: 0, max: 1e12 }));
const percent = fc.oneof(
  fc.double({ min: 0, max: 100, noNaN: true }),
  fc.nat(100_000).map((n) => n / 1000),
);
const few = <T>(item: fc.Arbitrary<T>, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
const ids = fc.uniqueArray(id, { minLength: 1, maxLength: 3 });
const some = <T extends Record<string, fc.Arbitrary<unknown>>>(model: T, ...requiredKeys: (keyof T)[]) =>
  fc.record<Record<string, unknown>>(model, { requiredKeys: requiredKeys as string[] });
const each = (keys: string[], item: (key: fc.Arbitrary<string>) => fc.Arbitrary<object>) =>
  fc.tuple(...keys.map((key) => item(fc.constant(key))));

const hazard = fc.record({
  dieSides: fc.integer({ min: 1, max: 100 }),
  repairCostFixed: money,
  repairCostPerPoint: money,
  penaltyAreaFlooded: small,
  penaltyHouseFlooded: small,
  penaltyPerPoint: small,
});
const parameters = some(
  {
    pluvial: hazard,
    fluvial: hazard,
    allowNegativeSatisfaction: fc.boolean(),
    mortgagePercent: percent,
    movePenalty: small,
    debtPenalty: small,
    showRiskToPlayers: fc.boolean(),
  },
  "pluvial",
  "fluvial",
  "allowNegativeSatisfaction",
  "mortgagePercent",
  "movePenalty",
  "debtPenalty",
);
const taxes = few(money).map((amounts) => amounts.map((tax, i) => ({ fromInhabitants: i * 2, tax })));
const discount = fc.constantFrom("money", "percent").chain((unit) =>
  fc.record({
    unit: fc.constant(unit),
    amounts: few(unit === "money" ? money : percent),
    hazards: fc.shuffledSubarray(["pluvial", "fluvial"], { minLength: 1 }),
    scope: fc.constantFrom("community", "house"),
  }),
);
const question = (key: fc.Arbitrary<string>) =>
  fc.oneof(
    fc.record({ id: key, text, type: fc.constant("text"), rounds: maybe(fc.constant([1])) }),
    fc.record({
      id: key,
      text,
      type: fc.constant("choice"),
      choices: fc.uniqueArray(name, { minLength: 2, maxLength: 4 }),
    }),
    some(
      { id: key, text, type: fc.constant("number"), min: percent.map((n) => -1 - n), max: percent },
      "id",
      "text",
      "type",
    ),
  );

/** Valid scenarios that use every field. */
export const anyScenario = fc
  .tuple(ids, ids, ids)
  .chain(([communities, measures, others]) => {
    const community = fc.constantFrom(...communities);
    const effect = some({
      community,
      pluvialProtectionChange: signed,
      fluvialProtectionChange: signed,
      taxChange: signed,
      livingBonus: signed,
      moveBonus: signed,
      discount,
    });
    const round = fc.integer({ min: 1, max: 5 });
    return fc.record({
      id,
      rounds: round,
      parameters,
      communities: each(communities, (key) =>
        fc.record({
          id: key,
          name,
          pluvialProtection: signed,
          fluvialProtection: signed,
          taxes,
          description: maybe(text),
        }),
      ),
      measureTypes: each(measures, (key) =>
        fc.record({
          id: key,
          name,
          cost: money,
          costPercentOfHouse: percent,
          costPercentOfIncome: percent,
          pluvialProtection: small,
          fluvialProtection: small,
          satisfaction: signed,
          description: maybe(text),
          attachesTo: fc.constant("house"),
          lasts: fc.constantFrom("forever", "oneRound", "untilUsed"),
        }),
      ),
      houses: each(others, (code) =>
        fc.record({
          code,
          community,
          price: money,
          rating: signed,
          availableRound: round,
          initialMeasures: fc.shuffledSubarray(measures),
        }),
      ),
      welfareTypes: each(others, (key) =>
        fc.record({
          id: key,
          name: maybe(name),
          description: maybe(text),
          roundIncome: money,
          livingCosts: money,
          initialMoney: signed,
          initialSatisfaction: signed,
          maximumMortgage: money,
          preferredHouseRating: signed,
        }),
      ),
      news: few(
        some({ round: fc.nat(5), title: text, text, effects: few(effect) }, "round", "title", "effects"),
      ),
      questions: maybe(each(others, question)),
      movingReasons: maybe(each(others, (key) => fc.record({ id: key, text }))),
      language: maybe(fc.constantFrom("nl", "en-GB")),
      currency: maybe(fc.constantFrom("EUR", "coins")),
    });
  })
  .map((data) => {
    const checked = checkScenario(JSON.parse(JSON.stringify(data)));
    if (!checked.ok) throw new Error(JSON.stringify(checked.problems));
    return checked.value;
  });
