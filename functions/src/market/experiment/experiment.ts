import { z } from "zod";
import { codeFor, joinCodeFor, recordsSchema, sumOf, type Data, type Message } from "../../core/index.js";
import { deadlineSchema, deadlinesSchema, NO_DEADLINES } from "./deadlines.js";
import { designFieldsSchema, type Design } from "./design.js";
import { participantSchema, seatingSchema, type Participant } from "./participant.js";
import { presenceSchema, roleSchema } from "../player.js";

const MARKET_ID_LENGTH = 20;

export const finalScoreSchema = z.strictObject({
  seat: z.string(),
  totalScore: z.int(),
  presence: presenceSchema,
  isBot: z.boolean(),
  turnShare: z.number(),
});

/** What is left of a change that concerns more people than one commit may hold. */
const choreSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("lengthen"), ms: z.number(), afterNumber: z.int() }),
  z.object({ kind: z.literal("seat"), people: z.array(z.object({ number: z.int(), place: seatingSchema })) }),
  z.object({
    kind: z.literal("settle"),
    group: z.int(),
    people: z.array(z.int()),
    players: z.array(finalScoreSchema),
  }),
]);
export type Chore = z.infer<typeof choreSchema>;

const agentSchema = z.object({
  uid: z.string(),
  role: roleSchema,
  place: seatingSchema.nullable(),
  waitsUntil: z.number().nullable(),
});
export type Agent = z.infer<typeof agentSchema>;

/**
 * The server-only state of an experiment. It changes a few times for each participant, and never for a move.
 * All that grows with the study is in `records`; the rest is counts, and those who wait at this moment.
 */
export const experimentSchema = z.object({
  id: z.string(),
  /** Drawn by the server. Every code and market id comes from it, and never from the design's seed. */
  secret: z.string(),
  design: designFieldsSchema,
  /** Of the currency: 2 for dollars, 0 for yen. */
  decimals: z.int(),
  hosts: z.array(z.string()),
  joinCode: z.string(),
  hostCode: z.string(),
  agentCode: z.string(),
  open: z.boolean(),
  /** No further market starts. */
  isEnded: z.boolean(),
  /** The bonuses of this batch, and of all before it, have been paid. */
  paidBatch: z.int(),
  chores: z.array(choreSchema),
  /** Longest wait first. */
  waitingAgents: z.array(z.object({ uid: z.string(), role: roleSchema, until: z.number() })),
  pausedAt: z.number().nullable(),
  codesIssued: z.int(),
  /** Sums over all participants, which roster.ts keeps. */
  tally: z.record(z.string(), z.int()),
  /** Those who could be seated now, longest wait first. They are fewer than a group, unless paused or short of agents. */
  ready: z.array(z.object({ number: z.int(), waitEndsAt: z.number(), readyUntil: z.number().nullable() })),
  /** When the wait ends for each of those in the lobby who are not ready. */
  notReady: deadlinesSchema,
  /** When the place comes free for each of those who are reading. */
  reading: deadlinesSchema,
  /** In the order of the design's treatments. */
  markets: z.array(z.object({ started: z.int(), finished: z.int() })),
  /** The numbers of the markets in play, as runs from a first to a last. */
  inPlay: z.array(z.tuple([z.int(), z.int()])),
  records: recordsSchema({
    /** By number. */
    participants: participantSchema,
    /** From an id, a uid or a rejoin code to the numbers of those who have it. */
    lookups: z.array(z.int()),
    /** By number: the treatment, and the participants who were seated. */
    groups: z.object({ treatment: z.string(), people: z.array(z.int()) }),
    deadlines: z.array(deadlineSchema),
    /** By uid. */
    agents: agentSchema,
  }),
});
export type Experiment = z.infer<typeof experimentSchema>;

export function newExperiment(
  start: Pick<Experiment, "id" | "secret" | "design" | "decimals" | "hosts">,
): Experiment {
  return {
    ...start,
    joinCode: joinCodeFor(start.secret),
    hostCode: joinCodeFor(start.secret, "host"),
    agentCode: joinCodeFor(start.secret, "agent"),
    open: true,
    isEnded: false,
    paidBatch: 0,
    chores: [],
    waitingAgents: [],
    pausedAt: null,
    codesIssued: 0,
    tally: {},
    ready: [],
    notReady: NO_DEADLINES,
    reading: NO_DEADLINES,
    markets: start.design.treatments.map(() => ({ started: 0, finished: 0 })),
    inPlay: [],
    records: {
      complete: true,
      tables: { participants: {}, lookups: {}, groups: {}, deadlines: {}, agents: {} },
    },
  };
}

export const marketsStarted = ({ markets }: Experiment): number => sumOf(markets, ({ started }) => started);
export const marketsFinished = ({ markets }: Experiment): number =>
  sumOf(markets, ({ finished }) => finished);

export function assignmentSeedOf({ design, secret }: { design: Design; secret: string }): string {
  return design.seed ?? codeFor(16, secret, "assignment");
}

export function marketIdOf({ secret }: Experiment, group: number): string {
  return codeFor(MARKET_ID_LENGTH, secret, "market", group);
}

export const marketPathOf = (experiment: Experiment, group: number): string =>
  `marketGames/${marketIdOf(experiment, group)}`;

export function tell(experiment: Experiment, group: number, type: string, payload: Data): Message {
  return { to: marketPathOf(experiment, group), type, payload };
}

/** A message about a participant's seat, if they have one. */
export function tellMarketOf(
  experiment: Experiment,
  { place }: Participant,
  type: string,
  rest: Data = {},
): Message[] {
  return place ? [tell(experiment, place.group, type, { ...rest, seat: place.seat })] : [];
}
