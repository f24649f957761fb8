import { z } from "zod";
import { explain, explanationSchema } from "../../dice/explanation.js";
import { protectionOf } from "../../dice/protection.js";
import { riskOf, riskSchema } from "../../dice/risk.js";
import { storyOf } from "../../dice/story.js";
import { playerAt } from "../../round/board.js";
import { lineSchema } from "../../round/ledger.js";
import { lineText } from "../../round/lineText.js";
import { playerResult, playerResultSchema } from "../../round/results.js";
import type { Settlement } from "../../round/settle.js";
import { answerSchema } from "../../round/survey.js";
import { waitingFor, waitingForSchema } from "../readiness.js";
import type { Seat, Table } from "../state.js";
import { choicesSchema, type Choices } from "./choices.js";
import { requestsOf, shownRequestSchema } from "./desk.js";
import { showMeasure, shownMeasureSchema } from "./houseGroup.js";

const level = z.number().nullable();

export const playerRoundSchema = playerResultSchema.extend({
  name: z.string(),
  welfareType: z.string(),
  pluvialBaseProtection: level.describe("The community's. Protection is null without a house"),
  pluvialCommunityDelta: level.describe("What the news adds"),
  pluvialHouseDelta: level.describe("What the house's and the player's measures add, before any is consumed"),
  fluvialBaseProtection: level,
  fluvialCommunityDelta: level,
  fluvialHouseDelta: level,
  lines: z
    .array(lineSchema.extend({ text: z.string() }))
    .describe("They add up to spendableIncome, personalSatisfaction and mortgageLeft"),
  personalMeasures: z.array(shownMeasureSchema),
  explanation: explanationSchema.nullable().describe("The flood bill step by step, after the roll"),
  explanationText: z.string().nullable().describe("The same in plain sentences"),
  risk: riskSchema.nullable().describe("Of the player's house, if the scenario shows risk to players"),
  answers: z.array(answerSchema),
  requests: z.array(shownRequestSchema).describe("Those that wait for the facilitator, or were turned down"),
  waitingFor: waitingForSchema,
  ...choicesSchema.shape,
});
export type PlayerRound = z.infer<typeof playerRoundSchema>;

export function playerRoundView(
  table: Table,
  settlement: Settlement,
  seat: Seat,
  choices: Choices,
): PlayerRound {
  const { scenario, beforeDice, dice } = settlement;
  const { house, welfareType, lines } = playerAt(settlement, seat.seat);
  const protection = house === null ? undefined : protectionOf(beforeDice, house);
  const assessment = settlement.assessments.find(({ owner }) => owner === seat.seat);
  const explanation = dice && assessment ? explain(scenario, assessment, dice) : null;
  const withoutHouse = dice ? "You have no house, so the dice cost you nothing." : null;
  return {
    name: seat.name,
    welfareType,
    pluvialBaseProtection: protection?.pluvial.base ?? null,
    pluvialCommunityDelta: protection?.pluvial.news ?? null,
    pluvialHouseDelta: protection?.pluvial.measures ?? null,
    fluvialBaseProtection: protection?.fluvial.base ?? null,
    fluvialCommunityDelta: protection?.fluvial.news ?? null,
    fluvialHouseDelta: protection?.fluvial.measures ?? null,
    lines: lines.map((line) => ({ text: lineText(scenario, line), ...line })),
    personalMeasures: settlement.measures
      .filter((measure) => measure.seat === seat.seat)
      .map((measure) => showMeasure(settlement, measure)),
    explanation,
    explanationText: explanation ? storyOf(explanation) : withoutHouse,
    risk: house !== null && scenario.parameters.showRiskToPlayers ? riskOf(beforeDice, house) : null,
    answers: seat.answers,
    requests: requestsOf(table, seat),
    waitingFor: waitingFor(table, settlement, seat),
    ...playerResult(settlement, seat.seat),
    ...choices,
  };
}
