import { required, sumOf } from "../../core/index.js";
import type { Bill } from "../dice/damage.js";
import { counted, type TableTranscript } from "../export/transcript.js";
import type { MeasureType, Scenario } from "../scenario/schema.js";
import { expectedSaving } from "./otherDice.js";
import { playedRounds } from "./players.js";

/** The sums over all measures of one type. A saving is the part of a bill, in money and satisfaction, that was not paid. */
export interface MeasureAccount {
  readonly type: MeasureType;
  readonly bought: number;
  /** Those of houses that someone lived in. They cost nothing, and what they saved is counted. */
  readonly cameWithHouse: number;
  readonly cost: number;
  /** The rolls that they faced in a house with an owner. */
  readonly rolls: number;
  readonly saved: Bill;
  /** Over all possible dice, in the same rolls. */
  readonly expected: Bill;
  /** The same for lasting ones in the scenario's rounds that were not played, with the houses as they last stood. */
  readonly stillToCome: Bill;
}

const total = (bills: readonly Bill[]): Bill => ({
  cost: sumOf(bills, ({ cost }) => cost),
  penalty: sumOf(bills, ({ penalty }) => penalty),
});

function rollsFacedAt(table: TableTranscript) {
  const { scenario } = table;
  const played = playedRounds(table);
  return played.flatMap(({ number, players }) =>
    players.flatMap(({ explanation }) =>
      (explanation?.measures ?? []).map(({ type, savedCost, savedPenalty }) => ({
        type,
        saved: { cost: savedCost, penalty: savedPenalty },
        expected: expectedSaving(scenario, required(explanation, "explanation"), type),
        roundsLeft: number === played.length ? scenario.rounds - number : 0,
      })),
    ),
  );
}

export function measureAccounts(tables: readonly TableTranscript[], scenario: Scenario): MeasureAccount[] {
  const rolls = tables.flatMap(rollsFacedAt);
  const measures = tables.flatMap((table) => {
    const played = playedRounds(table);
    const livedIn = new Set(played.flatMap(({ players }) => players.map(({ house }) => house)));
    return counted(table).measures.filter(({ round, seat, house }) =>
      seat === null ? livedIn.has(house) : round <= played.length,
    );
  });
  const accounts = scenario.measureTypes.map((type): MeasureAccount => {
    const own = measures.filter((one) => one.type === type.id);
    const faced = rolls.filter((one) => one.type === type.id);
    const bought = own.filter(({ seat }) => seat !== null).length;
    const lasting = type.lasts === "forever" ? faced : [];
    return {
      type,
      bought,
      cameWithHouse: own.length - bought,
      cost: sumOf(own, ({ price }) => price),
      rolls: faced.length,
      saved: total(faced.map(({ saved }) => saved)),
      expected: total(faced.map(({ expected }) => expected)),
      stillToCome: total(
        lasting.map(({ expected: { cost, penalty }, roundsLeft }) => ({
          cost: cost * roundsLeft,
          penalty: penalty * roundsLeft,
        })),
      ),
    };
  });
  return accounts.filter(({ bought, cameWithHouse }) => bought + cameWithHouse > 0);
}
