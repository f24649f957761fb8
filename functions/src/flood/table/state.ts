import { z } from "zod";
import { diceSchema, roundSchema } from "../round/round.js";
import { answerSchema } from "../round/survey.js";
import { questionsIn } from "../scenario/lookUp.js";
import { scenarioSchema, type Scenario } from "../scenario/schema.js";
import { figuresSchema } from "./figures.js";

export const STEPS = ["news", "selling", "buying", "taxes", "measures", "survey", "dice", "summary"] as const;
export const stepSchema = z.enum(STEPS);
export type Step = z.infer<typeof stepSchema>;

export function isBefore(step: Step, other: Step): boolean {
  return STEPS.indexOf(step) < STEPS.indexOf(other);
}

/** The steps in which there is something to do. */
export function stepsOf(scenario: Scenario, round: number): Step[] {
  const hasSurvey = questionsIn(scenario, round).length > 0;
  return STEPS.filter((step) => (step !== "selling" || round > 1) && (step !== "survey" || hasSurvey));
}

export const movingSchema = z.object({
  reason: z.string().optional().describe("The id of one of the scenario's movingReasons"),
  comment: z.string().optional(),
});

const playerMoveSchema = z.discriminatedUnion("kind", [
  movingSchema.extend({ kind: z.literal("sale"), price: z.number().optional() }),
  z.object({ kind: z.literal("purchase"), house: z.string(), price: z.number().optional() }),
  z.object({ kind: z.literal("measures"), measures: z.array(z.string()) }),
  z.object({ kind: z.literal("answers"), answers: z.array(answerSchema) }),
]);
export type PlayerMove = z.infer<typeof playerMoveSchema>;

export const MOVE_KINDS = ["sale", "purchase", "measures", "answers"] as const satisfies PlayerMove["kind"][];

export const requestSchema = z.object({
  id: z.number().describe("What `approve` and `reject` name"),
  move: playerMoveSchema.describe("A deal always has its price here"),
  late: z.boolean().describe("It came after its step, or after the dice"),
  status: z.enum(["pending", "rejected"]),
  reason: z.string().nullable().describe("Why it was rejected"),
  cause: z
    .enum(["facilitator", "outbid", "round-closed", "game-ended"])
    .optional()
    .describe("The same as a code"),
});
/** A player's move that waits for the facilitator. A seat has at most one of each kind. */
export type Request = z.infer<typeof requestSchema>;

export const expectedSchema = z.object({
  expectedCost: z.number().describe("Of repairs"),
  expectedFloods: z.number().describe("The sum of the chances that water entered the house"),
});

const seatSchema = z.object({
  seat: z.string(),
  name: z.string(),
  /** Null while no phone plays it. */
  uid: z.string().nullable(),
  rejoinCode: z.string(),
  /** The next round, for someone who came after the dice. Until then they take no part. */
  joinedInRound: z.number(),
  away: z.boolean(),
  /** In the rounds that have closed, like `hasAnswered` and `expected`. */
  hadHouse: z.boolean(),
  hasAnswered: z.boolean(),
  /** The rolls at which it had no house, if there were any. */
  satOut: z.number().optional(),
  expected: expectedSchema,
  /** The requests that were still waiting when the round before this one closed. */
  missed: z.array(requestSchema),
  // The rest is about the open round only.
  readyFor: z.array(stepSchema),
  requests: z.array(requestSchema),
  answers: z.array(answerSchema),
  moving: movingSchema.nullable(),
});
export type Seat = z.infer<typeof seatSchema>;

export const lostSeatSchema = z.object({
  name: z.string(),
  cause: z.enum(["removed", "moved"]).describe("The facilitator removed it, or another phone took it over"),
});

export const standingSchema = z.object({
  rank: z.number().describe("Equal satisfaction shares a rank"),
  seat: z.string(),
  satisfaction: z.number(),
  satOut: z
    .number()
    .optional()
    .describe("The rolls without a house, if any. They rank it below those with fewer"),
});

export const claimSchema = z.object({
  uid: z.string(),
  seat: z.string(),
  mark: z
    .string()
    .describe("Shown on the asking phone too, so that the facilitator can tell which one it is"),
  status: z.enum(["pending", "rejected"]),
});

export const journalEntrySchema = z.object({
  number: z.number().describe("From 1, in the order in which the table took them"),
  at: z.number().describe("Milliseconds since 1970, on the server's clock"),
  round: z.number().describe("Where the table was when it came"),
  step: stepSchema,
  by: z.enum(["player", "facilitator", "server"]),
  seat: z.string().nullable().describe("The seat that it concerns"),
  type: z.string().describe('The action\'s type, or "roll"'),
  late: z.literal(true).optional(),
  entered: z.enum(MOVE_KINDS).optional().describe("The deal or basket that it made count"),
  dice: diceSchema.optional().describe("The dice that it made count"),
});
export type JournalEntry = z.infer<typeof journalEntrySchema>;

export const tableSchema = z.object({
  id: z.string(),
  seed: z.string(),
  name: z.string(),
  workshop: z.object({ id: z.string(), number: z.number() }).nullable(),
  hosts: z.array(z.string()),
  joinCode: z.string(),
  maxPlayers: z.number(),
  scenario: scenarioSchema,
  seats: z.array(seatSchema),
  /** Their ids are never used again, so that an old code or log entry cannot mean a newcomer. */
  removedSeats: z.array(z.object({ seat: z.string(), round: z.number() })),
  /** Phones that have lost their seat. A removed one is kept out for as long as the table's code is `joinCode`. */
  formerPhones: z.array(lostSeatSchema.extend({ uid: z.string(), joinCode: z.string() })),
  /** New phones that say they are a seated player. */
  claims: z.array(claimSchema).optional(),
  round: roundSchema,
  figures: figuresSchema,
  step: stepSchema,
  ended: z.boolean(),
  /** The game ended before the open round's dice, so that round counts for nothing. */
  isRoundVoid: z.literal(true).optional(),
  /** Fixed when the game ends. A seat that is not in it is unranked. */
  standings: z.array(standingSchema).nullable(),
  /** The dice of each closed round, to put back when someone writes others. */
  pastDice: z.array(diceSchema),
  requestsMade: z.number(),
  /** The latest entries. Earlier ones have been written out as pages. */
  journal: z.array(journalEntrySchema),
});
export type Table = z.infer<typeof tableSchema>;

export function withSeat(table: Table, seat: Seat): Table {
  return { ...table, seats: table.seats.map((other) => (other.seat === seat.seat ? seat : other)) };
}

export const hasStarted = ({ round }: Table, seat: Seat): boolean => seat.joinedInRound <= round.number;
