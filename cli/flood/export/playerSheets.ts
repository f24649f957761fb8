import { explain, type Explanation } from "../../../functions/src/flood/dice/explanation.js";
import { protectionOf } from "../../../functions/src/flood/dice/protection.js";
import { storyOf } from "../../../functions/src/flood/dice/story.js";
import { lineSchema, type Account, type Line } from "../../../functions/src/flood/round/ledger.js";
import { lineText } from "../../../functions/src/flood/round/lineText.js";
import { playerResult, type PlayerResult } from "../../../functions/src/flood/round/results.js";
import { planOf } from "../../../functions/src/flood/scenario/lookUp.js";
import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, forEachHazard, riskColumns, ROUND, SEAT, TABLE } from "./columns.js";
import type { PlayedRound } from "./history.js";

export interface PlayerRound extends PlayedRound, Account {
  readonly result: PlayerResult;
  /** Null before the roll, and without a house. */
  readonly explanation: Explanation | null;
}

export function playerRoundsOf(round: PlayedRound): PlayerRound[] {
  const { settlement } = round;
  const { scenario, dice, assessments } = settlement;
  return settlement.players.map((player) => {
    const assessment = assessments.find(({ owner }) => owner === player.seat);
    const explanation = dice && assessment ? explain(scenario, assessment, dice) : null;
    return { ...round, ...player, result: playerResult(settlement, player.seat), explanation };
  });
}

const result = (name: keyof PlayerResult, about: string): Column<PlayerRound> =>
  column(name, about, (row) => row.result[name]);

/** Before the roll a bill is unknown, which is not the same as 0. */
const billed = (name: keyof PlayerResult, about: string): Column<PlayerRound> =>
  column(name, `${about}; empty before the roll`, (row) => (row.settlement.dice ? row.result[name] : null));

const hazardColumns = forEachHazard<PlayerRound>((hazard, word) => {
  const protection = ({ settlement, house }: PlayerRound) =>
    house === null ? undefined : protectionOf(settlement.beforeDice, house)[hazard];
  return [
    column(`${hazard}FloodIntensity`, `The ${word} die`, (row) => row.settlement.dice?.[hazard] ?? null),
    column(
      `${hazard}BaseProtection`,
      `The community's own protection against the ${word}`,
      (row) => protection(row)?.base ?? null,
    ),
    column(`${hazard}CommunityDelta`, "What the news adds to that", (row) => protection(row)?.news ?? null),
    column(
      `${hazard}HouseDelta`,
      "What the house's and the player's measures add",
      (row) => protection(row)?.measures ?? null,
    ),
    column(
      `${hazard}HouseDamage`,
      `Points by which the ${word} die passed those three together`,
      (row) => row.explanation?.[hazard].houseDamage ?? null,
    ),
  ];
});

export function playerRoundSheet(rows: readonly PlayerRound[]): Sheet {
  const columns: Column<PlayerRound>[] = [
    TABLE,
    ROUND,
    SEAT,
    result(
      "house",
      "The code of the player's house; without one, this and the house's other columns are empty",
    ),
    billed("costPluvialDamage", "Repairs paid for the rain"),
    billed("costFluvialDamage", "Repairs paid for the river"),
    billed("satisfactionPluvialPenalty", "Satisfaction lost to the rain"),
    billed("satisfactionFluvialPenalty", "Satisfaction lost to the river"),
    result("spendableIncome", "Money at the end of the round; below 0 is debt"),
    result("personalSatisfaction", "Satisfaction at the end of the round"),
    result("mortgageLeft", "The loan at the end of the round"),
    column("closed", "FALSE for a round still in play, whose figures can change", (row) => row.closed),
    column("welfareType", "The player's household", (row) => row.welfareType),
    column("community", "Where the house stands", ({ table, house }) =>
      house === null ? null : planOf(table.scenario, house).community,
    ),
    ...hazardColumns,
    ...riskColumns<PlayerRound>(({ settlement, house }) => ({ board: settlement.beforeDice, house })),
    column(
      "explanation",
      "The flood bill as the player read it",
      ({ explanation }) => explanation && storyOf(explanation),
    ),
  ];
  return sheet("player-rounds", "One row for each player in each round", columns, rows);
}

export function ledgerSheet(playerRounds: readonly PlayerRound[]): Sheet {
  const rows = playerRounds.flatMap(({ table, seat, lines }) =>
    lines.map((line, i) => ({ table, seat, line, number: i + 1 })),
  );
  type Row = (typeof rows)[number];
  const part = (name: keyof Line, about: string): Column<Row> =>
    column(name, about, ({ line }) => line[name]);
  const columns: Column<Row>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("line", "Its order within the player's round", ({ number }) => number),
    part(
      "kind",
      `One of ${lineSchema.shape.kind.options.join(", ")}. Leave out broughtForward when adding up several rounds`,
    ),
    part("subject", "The house, community or measure type that it is about"),
    part("money", "Received, or below 0 paid. A round's lines add up to spendableIncome"),
    part("satisfaction", "Gained, or below 0 lost. A round's lines add up to personalSatisfaction"),
    part("mortgage", "Borrowed, or below 0 repaid. A round's lines add up to mortgageLeft"),
    column("text", "The line as the player read it", ({ table, line }) => lineText(table.scenario, line)),
  ];
  return sheet("ledger-lines", "One row for each item in a player's account of a round", columns, rows);
}
