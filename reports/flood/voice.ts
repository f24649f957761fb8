import type { Career, Debrief } from "../../functions/src/flood/debrief/index.js";
import type { Scenario } from "../../functions/src/flood/index.js";
import { amountsIn, formatIn, isAboutWater, seatName, type Format, type Wording } from "../wording/index.js";

type Player = Pick<Career, "tableId" | "table" | "seat" | "name">;

/** How one debrief writes its figures, and what it calls people. */
export interface Voice extends Wording {
  readonly money: Format;
  readonly points: Format;
  readonly percent: Format;
  readonly nameOf: (player: Player) => string;
  /** The player's table, where there are several. */
  readonly tableOf: (player: Player) => string | undefined;
  readonly houseOf: (code: string) => string;
  /** The first of two wordings for a game about water, and the second for one about something else. */
  readonly ifWater: (water: string, other: string) => string;
  readonly householdOf: (welfareType: string) => string;
}

/** A household without a name is known by its income. */
export function householdName(
  scenario: Pick<Scenario, "welfareTypes" | "currency">,
  id: string,
  { t, locale }: Wording,
): string {
  const { name, roundIncome = 0 } = scenario.welfareTypes.find((type) => type.id === id) ?? {};
  return name ?? t("Income {income}", { income: amountsIn(locale, scenario.currency)(roundIncome) });
}

/** Without `names`, players are numbered in the order of the standings. */
export function voiceOf(
  { scenario, players, tables }: Debrief,
  wording: Wording,
  { names }: { names: boolean },
): Voice {
  const { locale, t } = wording;
  const numberOf = ({ tableId, seat }: Player): number =>
    1 + players.findIndex((one) => one.tableId === tableId && one.seat === seat);
  return {
    ...wording,
    money: amountsIn(locale, scenario.currency),
    points: formatIn(locale, { maximumFractionDigits: 1 }),
    percent: formatIn(locale, { style: "percent" }),
    nameOf: (player) =>
      names ? seatName(player, wording) : t("Player {number}", { number: numberOf(player) }),
    tableOf: ({ table }) => (tables.length > 1 ? table : undefined),
    houseOf: (code) => scenario.houses.find((house) => house.code === code)?.name ?? code,
    ifWater: (water, other) => (isAboutWater(scenario) ? water : other),
    householdOf: (id) => householdName(scenario, id, wording),
  };
}
