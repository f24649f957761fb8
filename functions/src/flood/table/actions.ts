import { z } from "zod";
import { idSchema, nameSchema, seatActions, typedCodeSchema, type Move } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { answerSchema, movingShape } from "../round/survey.js";
import { priceSchema, roundNumberSchema, scenarioSchema } from "../scenario/schema.js";
import { MOVE_KINDS, stepSchema } from "./state.js";

const newPlayerSchema = z.strictObject({
  seat: idSchema.optional().describe("Left out, the next free one"),
  welfareType: idSchema.optional().describe("Left out, it is dealt"),
  name: nameSchema.optional(),
});
export type NewPlayer = z.infer<typeof newPlayerSchema>;

export const newPlayersSchema = z
  .array(newPlayerSchema)
  .max(FLOOD_LIMITS.playersPerTable)
  .default([])
  .describe("Seats made in advance. A phone takes one with that seat's rejoin code");

export const maxPlayersSchema = z
  .int()
  .min(1)
  .max(FLOOD_LIMITS.playersPerTable)
  .default(FLOOD_LIMITS.playersPerTable);

export const joinSchema = seatActions.join.payload.extend({
  ifNameTaken: z
    .enum(["number", "refuse"])
    .optional()
    .describe(
      'At a table, a second Ann becomes "Ann (2)". An app should refuse, and ask whether it is the same Ann. A workshop then leads to the first Ann’s table',
    ),
});

const round = roundNumberSchema.describe("The round that this is meant for");
const seatMove = z.strictObject({
  round,
  seat: idSchema.optional().describe("The facilitator must name the seat; a player need not"),
});
const price = priceSchema.optional().describe("Left out, the market value");
const moveResult = z.object({
  outcome: z
    .enum(["entered", "awaiting-approval", "late"])
    .describe("Only an entered move counts yet; the others wait for the facilitator as a request"),
});

const playerActions = {
  join: {
    ...seatActions.join,
    about:
      "The table's join code deals a new seat and welfare type, in any round. A seat's rejoin code moves that seat to this phone, and is then replaced. Joining again changes nothing.",
    payload: joinSchema.extend({
      leaveSeat: z
        .boolean()
        .optional()
        .describe(
          "With a rejoin code, from a phone that has another seat: gives that one up. Ask the player first",
        ),
    }),
    result: z.object({ role: z.enum(["player", "host"]), seat: z.string().nullable() }),
  },
  claimSeat: {
    by: "anyone",
    about:
      "From a new phone, after `name-taken`: asks the facilitator for the seat of that name. Watch `claims/{uid}` and `members/{uid}`.",
    payload: z.strictObject({ code: typedCodeSchema.describe("The table's join code"), name: nameSchema }),
    result: z.object({ mark: z.string() }),
  },
  sell: {
    by: "member",
    about: "Sells the seat's house, in the selling step. A player's offer needs approval.",
    payload: seatMove.extend({
      house: idSchema
        .optional()
        .describe(
          "The one that the seat began the round in. Needed to change the price once it has bought another",
        ),
      price,
      ...movingShape,
    }),
    result: moveResult,
  },
  stay: {
    by: "member",
    about: "Keeps the house for this round, and takes back an offer to sell it.",
    payload: seatMove,
  },
  buy: {
    by: "member",
    about:
      "Buys a house, in the buying step. A player's offer must be affordable and for a house on the market, and needs approval. The facilitator may give any released house without an owner.",
    payload: seatMove.extend({ house: idSchema, price }),
    result: moveResult,
  },
  buyMeasures: {
    by: "member",
    about:
      "Sets the seat's whole basket for the round, in the measures step; a second basket replaces the first, and it may be empty. A player's must be affordable.",
    payload: seatMove.extend({ measures: z.array(idSchema).max(FLOOD_LIMITS.measureTypes) }),
    result: moveResult,
  },
  answer: {
    by: "member",
    about:
      "Answers survey questions, from the survey step until the dice. A second answer replaces the first.",
    payload: seatMove.extend({ answers: z.array(answerSchema).min(1).max(FLOOD_LIMITS.questions) }),
    result: moveResult,
  },
  ready: {
    by: "member",
    about: "Says that the seat has nothing more to do in a step.",
    payload: seatMove.extend({ step: stepSchema }),
  },
  withdraw: {
    by: "member",
    about: "Takes back a seat's request. The facilitator also takes back a move that has been entered.",
    payload: seatMove.extend({ move: z.enum(MOVE_KINDS) }),
  },
} as const;

const closeResult = z.object({
  turnedDown: z
    .number()
    .describe("The requests that still waited. Their players are told, and the export has them"),
});

const facilitatorActions = {
  create: {
    by: "host",
    about: "Opens a table on its own, at the news of round 1. A workshop opens its tables itself.",
    payload: z.strictObject({
      name: nameSchema,
      scenario: scenarioSchema,
      players: newPlayersSchema,
      maxPlayers: maxPlayersSchema,
      workshop: z
        .strictObject({ id: z.string(), number: z.int(), hosts: z.array(z.string()), joinCode: z.string() })
        .optional()
        .describe("Only the server may send this"),
    }),
    result: z.object({ joinCode: z.string() }),
  },
  seatPlayer: {
    by: "host",
    about:
      "Adds a seat in the open round, for a latecomer or someone without a phone. After the dice, it starts with the next.",
    payload: newPlayerSchema.extend({ round }),
    result: z.object({ seat: z.string(), rejoinCode: z.string() }),
  },
  removeSeat: {
    by: "host",
    about:
      "Removes a seat that has never had a house or answered a question. Its id is not used again, and its phone cannot join again until the table's code is changed.",
    payload: z.strictObject({
      round,
      seat: idSchema,
      changeCode: z
        .boolean()
        .optional()
        .describe("Replaces the table's code too, against a return on another account"),
    }),
  },
  renameSeat: {
    by: "host",
    about: "Gives a seat a name that no other has.",
    payload: z.strictObject({ seat: idSchema, name: nameSchema }),
  },
  changeCode: {
    ...seatActions.changeCode,
    payload: z.strictObject({
      seat: idSchema.optional().describe("Whose rejoin code; left out, the table's own code"),
    }),
  },
  issueRejoinCode: seatActions.issueRejoinCode,
  setAway: {
    by: "host",
    about:
      "Stops waiting for a seat whose player has left, or starts again. The seat goes on paying its bills.",
    payload: z.strictObject({ seat: idSchema, away: z.boolean() }),
  },
  decideClaim: {
    by: "host",
    about: "Moves a seat to the phone that claims it, or turns that down.",
    payload: z.strictObject({ uid: z.string().max(128), confirm: z.boolean() }),
  },
  approve: {
    by: "host",
    about: "Enters a pending request: a deal, at another price if one is given, or a move that came late.",
    payload: z.strictObject({ round, request: z.int(), price: priceSchema.optional() }),
  },
  reject: {
    by: "host",
    about: "Turns a pending request down.",
    payload: z.strictObject({ round, request: z.int(), reason: nameSchema.optional() }),
  },
  goToStep: {
    by: "host",
    about: "Moves on or back within the open round, whoever is ready. The summary needs the dice.",
    payload: z.strictObject({ round, step: stepSchema }),
  },
  nextRound: {
    by: "host",
    about: "Closes `round` for good, once its dice are rolled, and opens the next.",
    payload: z.strictObject({ round }),
    result: closeResult,
  },
  endGame: {
    by: "host",
    about: "Closes `round` for good, and shows the standings. Without dice, that round counts for nothing.",
    payload: z.strictObject({ round }),
    result: closeResult,
  },
  setHosts: {
    by: "server",
    about: "The workshop's hosts have changed.",
    payload: z.strictObject({ hosts: z.array(z.string()) }),
  },
} as const;

export const tableActions = { ...playerActions, ...facilitatorActions };

export type TableMove<Type = keyof typeof tableActions> = Extract<Move<typeof tableActions>, { type: Type }>;
