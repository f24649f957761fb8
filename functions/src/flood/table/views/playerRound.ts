import { z } from "zod";
import type { Views } from "../../../core/index.js";
import { explanationOf, explanationSchema, storyOf } from "../../dice/explanation.js";
import { riskSchema } from "../../dice/risk.js";
import { playerAt, type Board } from "../../round/board.js";
import { showLine, shownLineSchema } from "../../round/ledger.js";
import { playerResultSchema, resultOf } from "../../settlement/settle.js";
import { answerSchema } from "../../round/survey.js";
import { hazardNamesOf, questionsIn } from "../../scenario/lookUp.js";
import { hasEntered, waitingFor, waitingForSchema } from "../entries.js";
import { boardBeforeDice, closingBoard, expectedSoFar, unpackSavings } from "../figures.js";
import { expectedSchema, MOVE_KINDS, movingSchema, type Seat, type Table } from "../state.js";
import { choicesOn, choicesSchema, type Choices } from "./choices.js";
import { requestsOf, shownRequestSchema } from "./desk.js";
import { showMeasure, shownMeasureSchema } from "./houseGroup.js";

const level = z.number().nullable();

export const playerRoundSchema = playerResultSchema.extend({
  name: z.string(),
  welfareType: z.string(),
  pluvialBaseProtection: level.describe("The community's. Protection is null without a house"),
  pluvialCommunityDelta: level.describe("What the news adds"),
  pluvialHouseDelta: level.describe(
    "What the house itself and its and the player's measures add, before any is consumed",
  ),
  fluvialBaseProtection: level,
  fluvialCommunityDelta: level,
  fluvialHouseDelta: level,
  lines: z
    .array(shownLineSchema)
    .describe("They add up to spendableIncome, personalSatisfaction and mortgageLeft"),
  personalMeasures: z.array(shownMeasureSchema),
  explanation: explanationSchema.nullable().describe("The flood bill step by step, after the roll"),
  explanationText: z.string().nullable().describe("The same in plain sentences"),
  risk: riskSchema.nullable().describe("Of the player's house, if the scenario shows risk to players"),
  questions: z.array(z.string()).describe("The ids of the questions that are asked in this round"),
  answers: z.array(answerSchema),
  moving: movingSchema.nullable().describe("Why the player sold in this round"),
  requests: z.array(shownRequestSchema).describe("Those that wait for the facilitator, or were turned down"),
  missed: z
    .array(shownRequestSchema)
    .describe("Those that the close of the round before turned down. That round's document has them whole"),
  entered: z.array(z.enum(MOVE_KINDS)).describe("The kinds of move that count in this round"),
  luck: expectedSchema
    .nullable()
    .describe("Once the game has ended: what the player could expect of all its rolls"),
  waitingFor: waitingForSchema,
  ...choicesSchema.shape,
});
export type PlayerRound = z.infer<typeof playerRoundSchema>;

function playerRoundView(table: Table, closing: Board, seat: Seat, choices: Choices): PlayerRound {
  const { scenario, figures } = table;
  const { number: round, dice } = table.round;
  const player = playerAt(closing, seat.seat);
  const {
    protection,
    flood,
    shownRisk = null,
  } = figures.houses.find(({ owner }) => owner === seat.seat) ?? {};
  const explanation =
    dice && protection && flood
      ? explanationOf(scenario, { protection, ...flood }, dice, unpackSavings(scenario, flood.savings))
      : null;
  const withoutHouse = dice ? "You have no house, so the dice cost you nothing." : null;
  return {
    name: seat.name,
    welfareType: player.welfareType,
    pluvialBaseProtection: protection?.pluvial.base ?? null,
    pluvialCommunityDelta: protection?.pluvial.news ?? null,
    pluvialHouseDelta: protection?.pluvial.measures ?? null,
    fluvialBaseProtection: protection?.fluvial.base ?? null,
    fluvialCommunityDelta: protection?.fluvial.news ?? null,
    fluvialHouseDelta: protection?.fluvial.measures ?? null,
    lines: player.lines.map((line) => showLine(scenario, line)),
    personalMeasures: closing.measures
      .filter((measure) => measure.seat === seat.seat)
      .map((measure) => showMeasure(closing, measure)),
    explanation,
    explanationText: explanation ? storyOf(explanation, hazardNamesOf(scenario)) : withoutHouse,
    risk: shownRisk,
    questions: questionsIn(scenario, round).map(({ id }) => id),
    answers: seat.answers,
    moving: seat.moving,
    requests: requestsOf(table, seat),
    missed: requestsOf(table, seat, seat.missed),
    entered: MOVE_KINDS.filter((kind) => hasEntered(table, seat, kind)),
    luck: table.ended ? expectedSoFar(table, seat) : null,
    waitingFor: waitingFor(table, closing, seat),
    ...resultOf(round, player, flood?.bill),
    ...choices,
  };
}

export function playerRoundViews(table: Table, seats: readonly Seat[]): Views {
  const closing = closingBoard(table);
  const choicesOf = choicesOn(table, boardBeforeDice(table));
  return Object.fromEntries(
    seats.map((seat) => [
      `playerRounds/${table.round.number}_${seat.seat}`,
      playerRoundView(table, closing, seat, choicesOf(seat)),
    ]),
  );
}
