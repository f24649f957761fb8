import { z } from "zod";
import { codeFor, joinCodeFor, recordsSchema, type Data, type Message } from "../../core/index.js";
import { deadlineSchema, deadlinesSchema, NO_DEADLINES } from "./deadlines.js";
import { designFieldsSchema, type Design } from "./design.js";
import { participantSchema, type Participant } from "./participant.js";

const MARKET_ID_LENGTH = 20;

/**
 * The server-only state of an experiment. It changes a few times for each participant, and never for a move.
 * All that grows with the study is in `records`; the rest is counts, and those who wait at this moment.
 */
export const experimentSchema = z.object({
  id: z.string(),
  /** Drawn by the server. Every code and market id comes from it, and never from the design's seed. */
  secret: z.string(),
  /** The version of the rules. An experiment of version 1 has a log that does not say whom an input concerns. */
  openedUnder: z.int(),
  design: designFieldsSchema,
  /** Of the currency: 2 for dollars, 0 for yen. */
  decimals: z.int(),
  hosts: z.array(z.string()),
  joinCode: z.string(),
  hostCode: z.string(),
  open: z.boolean(),
  pausedAt: z.number().nullable(),
  codesIssued: z.int(),
  /** Sums over all participants, which roster.ts keeps. */
  tally: z.record(z.string(), z.int()),
  /** Those who could be seated now, longest wait first. Outside a pause they are fewer than a group. */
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
  }),
});
export type Experiment = z.infer<typeof experimentSchema>;

export function newExperiment(
  start: Pick<Experiment, "id" | "secret" | "openedUnder" | "design" | "decimals" | "hosts">,
): Experiment {
  return {
    ...start,
    joinCode: joinCodeFor(start.secret),
    hostCode: joinCodeFor(start.secret, "host"),
    open: true,
    pausedAt: null,
    codesIssued: 0,
    tally: {},
    ready: [],
    notReady: NO_DEADLINES,
    reading: NO_DEADLINES,
    markets: start.design.treatments.map(() => ({ started: 0, finished: 0 })),
    inPlay: [],
    records: { complete: true, tables: { participants: {}, lookups: {}, groups: {}, deadlines: {} } },
  };
}

/** An experiment after some change, with what its markets must be told. */
export interface Step {
  readonly state: Experiment;
  readonly messages: readonly Message[];
}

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
