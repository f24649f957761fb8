import { z } from "zod";
import { playerAt, type Board } from "../../round/board.js";
import { releasedNews } from "../../scenario/lookUp.js";
import { scenarioSchema } from "../../scenario/schema.js";
import { waitingFor, waitingForSchema } from "../entries.js";
import { hasStarted, isBefore, standingSchema, stepSchema, stepsOf, type Table } from "../state.js";
import { pendingClaims } from "../claims.js";
import { finalPlayer } from "../standings.js";

const namedStandingSchema = standingSchema.extend({ name: z.string() });

export const groupSchema = z.object({
  name: z.string(),
  workshopId: z.string().nullable(),
  hosts: z.array(z.string()).describe("The facilitators' uids"),
  round: z.number(),
  rounds: z.number(),
  step: stepSchema,
  steps: z.array(stepSchema).describe("This round's steps, without those in which there is nothing to do"),
  previousStep: stepSchema.nullable(),
  nextStep: stepSchema.nullable().describe("Null at the summary, which `nextRound` or `endGame` follows"),
  rolled: z.boolean(),
  ended: z.boolean(),
  isRoundVoid: z
    .literal(true)
    .optional()
    .describe("The game ended before this round's dice. The round before is the last that counts"),
  players: z.array(
    z.object({
      seat: z.string(),
      name: z.string(),
      house: z.string().nullable(),
      away: z.boolean(),
      startsNextRound: z
        .literal(true)
        .optional()
        .describe("They came after the dice, and have no document of this round"),
      ready: z.boolean(),
    }),
  ),
  standings: z.array(namedStandingSchema).nullable().describe("Best first, once the game has ended"),
  unranked: z
    .array(namedStandingSchema.omit({ rank: true }))
    .describe("Seats that never faced the dice with a house, once the game has ended"),
});
export type Group = z.infer<typeof groupSchema>;

export function groupView(table: Table, board: Board): Group {
  const { scenario, round, step, standings } = table;
  const nameAt = (id: string): string => table.seats.find(({ seat }) => seat === id)?.name ?? id;
  const steps = stepsOf(scenario, round.number);
  return {
    name: table.name,
    workshopId: table.workshop?.id ?? null,
    hosts: table.hosts,
    round: round.number,
    rounds: scenario.rounds,
    step,
    steps,
    previousStep: steps.findLast((other) => isBefore(other, step)) ?? null,
    nextStep: steps.find((other) => isBefore(step, other)) ?? null,
    rolled: round.dice !== null,
    ended: table.ended,
    ...(table.isRoundVoid && { isRoundVoid: true }),
    players: table.seats.map((seat) => ({
      seat: seat.seat,
      name: seat.name,
      house: playerAt(board, seat.seat).house,
      away: seat.away,
      ...(!hasStarted(table, seat) && { startsNextRound: true }),
      ready: waitingFor(table, board, seat) === null,
    })),
    standings: standings?.map((standing) => ({ ...standing, name: nameAt(standing.seat) })) ?? null,
    unranked: table.seats
      .filter(({ seat }) => standings?.every((ranked) => ranked.seat !== seat))
      .map((seat) => ({
        seat: seat.seat,
        name: seat.name,
        satisfaction: finalPlayer(table, board, seat).satisfaction,
      })),
  };
}

export const releasedScenarioSchema = scenarioSchema
  .omit({ houses: true })
  .required({ questions: true })
  .extend({
    houseNames: z
      .record(z.string(), z.string())
      .optional()
      .describe("By code, for the houses that have a name"),
  });

export function releasedScenarioView({ scenario, round }: Table): z.infer<typeof releasedScenarioSchema> {
  const { houses, questions = [], ...rest } = scenario;
  const named = houses.flatMap(({ code, name }) => (name ? [[code, name] as const] : []));
  const news = releasedNews(scenario, round.number);
  return { ...rest, questions, news, ...(named.length > 0 && { houseNames: Object.fromEntries(named) }) };
}

export const overviewSchema = groupSchema
  .pick({ name: true, round: true, rounds: true, step: true, rolled: true, ended: true })
  .extend({
    groupId: z.string(),
    number: z.number().describe("From 1; the order in which to list the tables"),
    joinCode: z.string(),
    players: z.number(),
    notReady: z.array(z.object({ seat: z.string(), name: z.string(), waitingFor: waitingForSchema })),
    pendingRequests: z.number(),
  });

/** This table's line in its workshop's overview. */
export function overviewView(table: Table, board: Board, number: number): z.infer<typeof overviewSchema> {
  const { id: groupId, name, joinCode, step, ended, round, seats } = table;
  return {
    groupId,
    number,
    name,
    joinCode,
    round: round.number,
    rounds: table.scenario.rounds,
    step,
    rolled: round.dice !== null,
    ended,
    players: seats.length,
    notReady: seats
      .map((seat) => ({ seat: seat.seat, name: seat.name, waitingFor: waitingFor(table, board, seat) }))
      .filter((seat) => seat.waitingFor !== null),
    pendingRequests:
      seats.flatMap((seat) => seat.requests).filter(({ status }) => status === "pending").length +
      pendingClaims(table).length,
  };
}
