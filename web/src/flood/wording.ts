import type { Hazard } from "../../../functions/src/flood/index.js";
import {
  amountsIn,
  hazardName,
  isAboutWater,
  seatName,
  type Format,
} from "../../../reports/wording/index.js";
import { dotted, list, signed } from "../ui/format.js";
import { locale, number, t } from "../ui/text.js";
import type { Group, Line, Request, Scenario, Step } from "./documents.js";

export const HAZARDS = ["pluvial", "fluvial"] as const;

type Parameters = Pick<Scenario, "parameters">;

export const hazardTitle = (scenario: Parameters, hazard: Hazard): string =>
  hazardName(scenario, hazard, { t });

/** As it stands within a sentence. */
export const hazardWord = ({ parameters }: Parameters, hazard: Hazard): string =>
  parameters[hazard].name ?? (hazard === "pluvial" ? t("rain") : t("river"));

export const dieName = (scenario: Parameters, hazard: Hazard): string =>
  t("{hazard} die", { hazard: hazardTitle(scenario, hazard) });

/** Such as "rain 3, river 8". */
export const pairText = (scenario: Parameters, value: (hazard: Hazard) => number): string =>
  HAZARDS.map((hazard) => `${hazardWord(scenario, hazard)} ${number(value(hazard))}`).join(", ");

export function houseName(scenario: Scenario, code: string): string;
export function houseName(scenario: Scenario, code?: string | null): string | undefined;
export function houseName({ houseNames = {} }: Scenario, code?: string | null): string | undefined {
  return Object.entries(houseNames).find(([other]) => other === code)?.[1] ?? code ?? undefined;
}

export const STEP_NAMES: Record<Step, string> = {
  news: t("News"),
  selling: t("Selling"),
  buying: t("Buying"),
  taxes: t("Taxes"),
  measures: t("Measures"),
  survey: t("Survey"),
  dice: t("Dice"),
  summary: t("Summary"),
};

/** A round that the end of the game cut off before its dice counts for nothing. */
export const lastRoundOf = ({ round, isRoundVoid }: Pick<Group, "round" | "isRoundVoid">): number =>
  isRoundVoid ? round - 1 : round;

export function progressOf(
  group: Pick<Group, "ended" | "round" | "rounds" | "step" | "isRoundVoid">,
): string {
  const { ended, round, rounds, step } = group;
  if (group.isRoundVoid) return t("Ended before the dice of round {round}", { round });
  return ended
    ? t("Ended in round {round}", { round })
    : dotted(t("Round {round} of {rounds}", { round, rounds }), STEP_NAMES[step]);
}

export const moneyIn = ({ currency }: Pick<Scenario, "currency">): Format => amountsIn(locale, currency);

export const changeIn = ({ currency }: Pick<Scenario, "currency">): Format =>
  amountsIn(locale, currency, { signDisplay: "exceptZero" });

export const nameOf = (player: { seat: string; name: string }): string => seatName(player, { t });

export function playerName({ players }: Group, seat: string | null): string | undefined {
  const player = players.find((one) => one.seat === seat);
  return player && nameOf(player);
}

const nameIn = (items: readonly { id: string; name: string }[], id: string): string =>
  items.find((item) => item.id === id)?.name ?? id;

const LASTS = { forever: null, oneRound: t("this round only"), untilUsed: t("until used") };

export function measureEffects(scenario: Scenario, type: Scenario["measureTypes"][number]): string {
  return dotted(
    ...HAZARDS.map(
      (hazard) =>
        type[`${hazard}Protection`] !== 0 &&
        `${hazardTitle(scenario, hazard)} ${signed(type[`${hazard}Protection`])}`,
    ),
    type.satisfaction !== 0 && t("Satisfaction {change}", { change: signed(type.satisfaction) }),
    LASTS[type.lasts],
  );
}

export function lineText(scenario: Scenario, { kind, subject }: Line): string {
  const house = houseName(scenario, subject);
  const community = nameIn(scenario.communities, subject ?? "");
  switch (kind) {
    case "broughtForward":
      return t("Brought forward");
    case "debtPenalty":
      return t("Starting the round in debt");
    case "income":
      return t("Income");
    case "livingCosts":
      return t("Living costs");
    case "sale":
      return t("Sale of {house}, less its mortgage", { house });
    case "movePenalty":
      return t("Moving out of {house}", { house });
    case "purchase":
      return t("Purchase of {house}, less its mortgage", { house });
    case "houseRating":
      return t("Rating of {house} against the one you prefer", { house });
    case "mortgage":
      return t("Mortgage instalment for {house}", { house });
    case "tax":
      return t("Tax in {community}", { community });
    case "taxChange":
      return t("Tax change in {community} (news)", { community });
    case "livingBonus":
      return t("Living in {community} (news)", { community });
    case "moveBonus":
      return t("Moving to {community} (news)", { community });
    case "measure":
      return nameIn(scenario.measureTypes, subject ?? "");
    case "pluvialDamage":
      return isAboutWater(scenario) ? t("Rain flood") : hazardTitle(scenario, "pluvial");
    case "fluvialDamage":
      return isAboutWater(scenario) ? t("River flood") : hazardTitle(scenario, "fluvial");
    case "satisfactionFloor":
      return t("Satisfaction cannot end below 0");
  }
}

export function requestText(scenario: Scenario, { move, house }: Request): string {
  const money = moneyIn(scenario);
  switch (move.kind) {
    case "sale":
      return t("Sell {house} for {price}", {
        house: houseName(scenario, house) ?? t("the house"),
        price: money(move.price ?? 0),
      });
    case "purchase":
      return t("Buy {house} for {price}", {
        house: houseName(scenario, move.house),
        price: money(move.price ?? 0),
      });
    case "measures": {
      const names = move.measures.map((id) => nameIn(scenario.measureTypes, id));
      return names.length > 0 ? t("Buy {measures}", { measures: list(names) }) : t("Buy no measures");
    }
    case "answers":
      return t("Answer the survey");
  }
}

/** How far from the market value a price may be before the form asks whether it is meant. */
const USUAL_PRICE = { least: 0.5, most: 2 };

/** The props of a field for a house's price. */
export function priceField(
  scenario: Scenario,
  value: number | undefined,
): { format: Format; query: (price: number) => string | undefined } {
  const money = moneyIn(scenario);
  const query = (price: number): string | undefined =>
    value === undefined || (price >= value * USUAL_PRICE.least && price <= value * USUAL_PRICE.most)
      ? undefined
      : t("{price} is far from the market value of {value}.", { price: money(price), value: money(value) });
  return { format: money, query };
}

export const tablesText = (tables: number): string =>
  t("{tables, plural, one {# table} other {# tables}}", { tables });

/** A table that goes by its number is called so in each player's own language. */
export function tableName({ name }: { name: string }): string {
  const number = /^Table (\d+)$/.exec(name)?.[1];
  return number ? t("Table {number}", { number }) : name;
}

/** The server would name a table in English. */
export function freeTableName(taken: readonly { name: string }[], number = taken.length + 1): string {
  const name = t("Table {number}", { number });
  return taken.some((table) => table.name === name) ? freeTableName(taken, number + 1) : name;
}
