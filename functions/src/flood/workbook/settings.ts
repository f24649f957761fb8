import { HAZARD_WORDS, HAZARDS, type Hazard } from "../hazard.js";
import { THOUSANDS_SETTING } from "./grid/cellReader.js";
import { field, type Field } from "./layout.js";

export const SETTINGS_SHEET = "settings";

function hazardSettings(hazard: Hazard): Field[] {
  const word = HAZARD_WORDS[hazard];
  const setting = (key: string, kind: Field["kind"], about: string, optional = false): Field =>
    field(hazard + key.charAt(0).toUpperCase() + key.slice(1), kind, about, {
      path: ["parameters", hazard, key],
      optional,
    });
  return [
    setting("name", "line", `What players call it, such as Heat; empty means ${word}`, true),
    setting("dieSides", "number", `Sides of the ${word} die`),
    setting("repairCostFixed", "money", `Paid once when the ${word} floods a house`),
    setting("repairCostPerPoint", "money", `Paid for each point of ${word} damage to a house`),
    setting("penaltyAreaFlooded", "number", `Satisfaction lost when the ${word} floods the community`),
    setting("penaltyHouseFlooded", "number", `Satisfaction lost when the ${word} floods the house`),
    setting("penaltyPerPoint", "number", `Satisfaction lost for each point of ${word} damage to the house`),
  ];
}

const parameter = (name: string, kind: Field["kind"], about: string, rest: Partial<Field> = {}): Field =>
  field(name, kind, about, { path: ["parameters", name], ...rest });

/** The values that a scenario has one of. Each is a row of the settings sheet. */
export const SETTINGS: readonly Field[] = [
  field("id", "text", "The name under which the scenario is stored"),
  field("rounds", "number", "How many rounds a table plays"),
  ...HAZARDS.flatMap(hazardSettings),
  parameter("allowNegativeSatisfaction", "yesNo", "Whether a round can end with satisfaction below 0"),
  parameter("mortgagePercent", "percent", "Percent of the original loan that is repaid each round"),
  parameter("movePenalty", "number", "Satisfaction lost by selling a house"),
  parameter("debtPenalty", "number", "Satisfaction lost by starting a round in debt"),
  parameter("showRiskToPlayers", "yesNo", "Whether players see their exact risk; empty means no", {
    optional: true,
  }),
  field("language", "text", "The language of its texts, such as en or nl", { optional: true }),
  field("currency", "text", "A code such as EUR, or a word such as coins; empty means none", {
    optional: true,
  }),
  field(
    THOUSANDS_SETTING,
    "text",
    "Only if these sheets write a thousand as 1.000 or 1,000: point or comma",
    { path: [], optional: true },
  ),
];
