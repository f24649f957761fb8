import { z } from "zod";
import { engineActions, idSchema, typedCodeSchema, type Move } from "../core/index.js";
import { gameDateSchema } from "./clock/calendar.js";
import { kitSchema } from "./club/kit.js";
import { signupStatusSchema } from "./views/schemas.js";
import { appearanceSchema, showingSchema } from "./fitness.js";
import { FOOTBALL_LIMITS } from "./limits.js";
import { tacticsSchema } from "./match/index.js";
import { nationSchema } from "./names/nation.js";
import { leagueSettingsSchema } from "./settings/leagueSettings.js";
import { managerSchema } from "./staff/clubManager.js";
import { coachSchema } from "./staff/staff.js";
import { quoteSchema } from "./transfers/bid.js";
import { offerAnswerSchema } from "./club/offer.js";
import { uidSchema, worldPlanSchema } from "./world/plan.js";
import { trainingSchema } from "./club/club.js";

const nothing = z.strictObject({});
const pounds = z.int().min(0).max(FOOTBALL_LIMITS.pounds);
const weeklyPounds = z.int().min(0).max(FOOTBALL_LIMITS.salary);
const clubName = z.string().max(500).describe("3 to 50 characters, in any script");
const playerId = idSchema;
const anOffer = z.strictObject({ offerId: idSchema });
const shown = (what: string) =>
  pounds.optional().describe(`The ${what} that the user saw; the move is refused if it is another by now`);
const goals = z.int().min(0).max(FOOTBALL_LIMITS.goals);

function eachOnce<Schema extends z.ZodType<{ playerId: string }>>(schema: Schema) {
  return z
    .array(schema)
    .max(FOOTBALL_LIMITS.playersPerMatch)
    .superRefine((players, context) => {
      for (const [index, { playerId }] of players.entries()) {
        if (players.findIndex((other) => other.playerId === playerId) === index) continue;
        context.addIssue({ code: "custom", path: [index], message: `"${playerId}" is listed twice` });
      }
    });
}

const meantFor = gameDateSchema
  .optional()
  .describe("The world's `date` as the user saw it; a move that arrives in another week is refused");

const newcomerActions = {
  join: {
    by: "anyone",
    about:
      "With the join code, says where the sender is in signing up. With a rejoin code, makes the sender that club's chairman.",
    payload: z.strictObject({ code: typedCodeSchema }),
    result: z.object({
      signupStatus: signupStatusSchema,
      clubId: z.string().optional().describe("After a rejoin code"),
      clubName: z.string().optional(),
    }),
  },
  foundClub: {
    by: "anyone",
    about: "Founds the sender's club, with its squad, contracts, staff and stadium, or does nothing at all.",
    payload: z.strictObject({
      name: clubName,
      kit: kitSchema,
      nation: nationSchema,
      code: typedCodeSchema.optional().describe("Needed in an invite-only world"),
    }),
    result: z.object({ clubId: z.string() }),
  },
} as const;

const chairmanActions = {
  appointManager: {
    by: "chairman",
    about: "Names the club's manager and their style, which completes the sign-up.",
    payload: z.strictObject({
      name: z.string().max(500),
      style: managerSchema.shape.style,
      preferredAge: managerSchema.shape.preferredAge.default(25),
    }),
  },
  bid: {
    by: "chairman",
    about:
      "Bids for another club's player, or for one in an auction. An NPC answers as the next week opens, or at once on the deadline.",
    payload: z.strictObject({
      playerId,
      amount: pounds,
      salary: weeklyPounds.optional().describe("The most that you will pay a week. He gets what he expects"),
      date: meantFor,
    }),
    result: offerAnswerSchema.extend({ offerId: z.string(), salary: z.int() }),
  },
  quote: {
    by: "chairman",
    about: "Gives the exact terms on which the club could have a player. It changes nothing.",
    payload: z.strictObject({ playerId }),
    result: quoteSchema,
  },
  counter: {
    by: "chairman",
    about: "Names a price in answer to an offer. An NPC pays it or walks away at once.",
    payload: z.strictObject({ offerId: idSchema, amount: pounds }),
    result: offerAnswerSchema,
  },
  withdraw: { by: "chairman", about: "Takes back a bid, or as the seller a named price.", payload: anOffer },
  accept: {
    by: "chairman",
    about:
      "Accepts an offer, or as the buyer a counter-price, and completes the transfer. If cash, room or the fee stands in the way, the offer stays open.",
    payload: anOffer,
  },
  reject: { by: "chairman", about: "Turns an offer down.", payload: anOffer },
  renew: {
    by: "chairman",
    about: "Gives a player a new contract at the salary he expects.",
    payload: z.strictObject({
      playerId,
      seasons: z.int().min(1).optional().describe("After this one; left out, they follow his age and rating"),
      salary: shown("salary"),
    }),
  },
  release: {
    by: "chairman",
    about: "Pays off a player's contract, and puts him up for auction. If nobody bids, he is a free agent.",
    payload: z.strictObject({ playerId }),
  },
  signFreeAgent: {
    by: "chairman",
    about: "Signs a free agent at the salary he expects, in any week.",
    payload: z.strictObject({ playerId, date: meantFor, salary: shown("salary") }),
  },
  listPlayer: {
    by: "chairman",
    about:
      "Puts a player up for auction, or takes him off the list. At the deadline the highest bid that meets the reserve has him.",
    payload: z.strictObject({
      playerId,
      listed: z.boolean().default(true),
      reserve: pounds.optional().describe("Left out, it is the squad's `usualReserve`"),
    }),
  },
  setTactics: {
    by: "chairman",
    about: "Sets the formation, style and eleven for every match from now on.",
    payload: tacticsSchema,
  },
  setTraining: {
    by: "chairman",
    about: "Chooses what the squad trains until the next week opens.",
    payload: z.strictObject({ focus: trainingSchema }),
  },
  hireCoach: {
    by: "chairman",
    about: "Replaces a coach with the better one that `finances.shop` offers.",
    payload: z.strictObject({
      level: coachSchema.shape.level,
      focus: coachSchema.shape.focus,
      price: shown("price"),
    }),
  },
  hireScout: {
    by: "chairman",
    about: "Adds a scout, which brings youth players of more potential.",
    payload: z.strictObject({ price: shown("price") }),
  },
  buildSeats: {
    by: "chairman",
    about: "Enlarges the stadium. New seats earn money while the club draws more than its ground held.",
    payload: z.strictObject({ seats: z.int().min(1).max(10_000_000), price: shown("price of them all") }),
  },
  markRead: {
    by: "chairman",
    about: "Marks the club's messages as read, up to and including this number.",
    payload: z.strictObject({ number: z.int().min(0) }),
  },
} as const;

const worldActions = {
  advance: {
    by: "host",
    about: "Runs the next slots, or opens the next weeks, now. The timetable goes on from there.",
    payload: z.strictObject({
      by: z.enum(["slot", "week"]).default("slot"),
      count: z.int().min(1).max(FOOTBALL_LIMITS.advanceCount).default(1),
    }),
    result: z.object({ tick: z.int().describe("They are done when the world's `settledTick` reaches this") }),
  },
  pause: { by: "host", about: "Stops the clock and the transfer market.", payload: nothing },
  resume: { by: "host", about: "Starts them again, without catching up.", payload: nothing },
  addOperator: {
    by: "host",
    about: "Lets another account with the operator claim, such as the match engine's, run this world.",
    payload: z.strictObject({ uid: uidSchema }),
  },
  changeCode: {
    by: "host",
    about: "Gives the world a new join code. The old one stops working.",
    payload: nothing,
    result: z.object({ joinCode: z.string() }),
  },
  startLeague: {
    by: "host",
    about: "Gives a world without a league one, for good. Its divisions are drawn as the next week opens.",
    payload: z.strictObject({ league: leagueSettingsSchema.prefault({}) }),
  },
} as const;

const operatorActions = {
  reportMatch: {
    by: "host",
    about: "Tires the players of one match. A match id is counted once.",
    payload: z.strictObject({
      matchId: idSchema,
      players: eachOnce(appearanceSchema).min(1),
    }),
    result: z.object({ players: z.array(z.object({ playerId: z.string(), fitness: z.int() })) }),
  },
  reportResult: {
    by: "host",
    about:
      'Gives the score of a fixture that is due, in a league whose `scores` are "external". It counts once.',
    payload: z.strictObject({
      matchId: idSchema.describe("From `fixtures`"),
      homeGoals: goals,
      awayGoals: goals,
      players: eachOnce(showingSchema).default([]).describe("For fitness, scorers, bans and injuries"),
    }),
  },
  issueRejoinCode: {
    by: "host",
    about:
      "Gives a code that moves a person's club to whoever joins with it, once. It replaces the club's earlier one.",
    payload: z.strictObject({
      clubId: idSchema,
      revoke: z.boolean().default(false).describe("Only ends the earlier one"),
    }),
    result: z.object({ code: z.string().nullable() }),
  },
  renameClub: {
    by: "host",
    about:
      "Renames any club, under the same checks as at founding. A job then takes the old name out of the records.",
    payload: z.strictObject({ clubId: idSchema, name: clubName }),
  },
  renameManager: {
    by: "host",
    about: "Renames any club's manager, in the news too.",
    payload: z.strictObject({ clubId: idSchema, name: z.string().max(500) }),
  },
  handToNpc: {
    by: "host",
    about:
      "Hands a club to an NPC. Its chairman may found another, but an invite-only world gets a new join code.",
    payload: z.strictObject({
      clubId: idSchema,
      keepCode: z.boolean().default(false).describe("For a chairman who is welcome back"),
    }),
    result: z.object({ joinCode: z.string() }),
  },
} as const;

export const footballActions = {
  create: {
    by: "host",
    about: 'Creates the world. Its `status` is "building" until every NPC club is there.',
    payload: worldPlanSchema,
    result: z.object({ joinCode: z.string(), warning: z.string().optional() }),
  },
  retry: engineActions.retry,
  delete: engineActions.delete,
  ...newcomerActions,
  ...chairmanActions,
  ...worldActions,
  ...operatorActions,
} as const;

export type FootballMove = Move<typeof footballActions>;
export type MoveOf<Type extends FootballMove["type"]> = Extract<FootballMove, { type: Type }>;
export type ChairmanMove = MoveOf<keyof typeof chairmanActions>;
export type WorldMove = MoveOf<keyof typeof worldActions>;
export type OperatorMove = WorldMove | MoveOf<keyof typeof operatorActions>;

export function isChairmanMove(move: FootballMove): move is ChairmanMove {
  return Object.hasOwn(chairmanActions, move.type);
}
