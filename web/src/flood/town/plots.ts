import { amountsIn } from "../../../../reports/wording/index.js";
import { locale } from "../../ui/text.js";
import type { TableProps, House, Scenario } from "../documents.js";
import { HAZARDS, houseName, playerName } from "../wording.js";

export type Levels = Readonly<Record<(typeof HAZARDS)[number], number>>;

/** A house as the picture of the town shows it. */
export interface Plot {
  readonly code: string;
  readonly name: string;
  readonly community: string;
  readonly rating: number;
  readonly owner?: string;
  /** What its sign says, if it is for sale. */
  readonly price?: string;
  readonly isOutOfReach?: boolean;
  /** The community's protection, with the news. */
  readonly ground: Levels;
  /** The house's in all. */
  readonly protection: Levels;
  readonly measures: readonly string[];
}

export const levelsOf = (level: (hazard: keyof Levels) => number): Levels => ({
  pluvial: level("pluvial"),
  fluvial: level("fluvial"),
});

export function plotOf({ group, scenario }: Omit<TableProps, "table">, house: House): Plot {
  const ground = levelsOf((hazard) => house[`${hazard}BaseProtection`] + house[`${hazard}CommunityDelta`]);
  return {
    code: house.code,
    name: houseName(scenario, house.code),
    community: house.community,
    rating: house.rating,
    owner: playerName(group, house.owner),
    price: house.status === "onMarket" ? shortMoney(scenario, house.marketValue) : undefined,
    ground,
    protection: levelsOf((hazard) => ground[hazard] + house[`${hazard}HouseProtection`]),
    measures: house.measures
      .filter(({ consumedInRound }) => consumedInRound === null)
      .map(({ name }) => name),
  };
}

export const shortMoney = ({ currency }: Scenario, amount: number): string =>
  amountsIn(locale, currency, { notation: "compact", maximumSignificantDigits: 3 })(amount);

/** "held" is for a house that stayed whole only by its own walls and measures. */
export function fateOf({ ground, protection }: Plot, dice: Levels): "hit" | "held" | "spared" {
  if (HAZARDS.some((hazard) => dice[hazard] > protection[hazard])) return "hit";
  return HAZARDS.some((hazard) => dice[hazard] > ground[hazard]) ? "held" : "spared";
}

const PLOTS_IN_A_STREET = 6;

/** Each community's houses in streets of even length, the safest from the river first. */
export function streetsOf(plots: readonly Plot[]): Plot[][] {
  const safestFirst = plots.toSorted((a, b) => b.ground.fluvial - a.ground.fluvial);
  return [...new Set(safestFirst.map(({ community }) => community))].flatMap((id) => {
    const own = plots.filter(({ community }) => community === id);
    const count = Math.ceil(own.length / PLOTS_IN_A_STREET);
    const startOf = (street: number): number => Math.ceil((street * own.length) / count);
    return Array.from({ length: count }, (_, street) => own.slice(startOf(street), startOf(street + 1)));
  });
}
