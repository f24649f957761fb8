import { z } from "zod";
import { idSchema, typedCodeSchema, type Move } from "../core/index.js";
import { gameDateSchema } from "./clock/calendar.js";
import { kitSchema } from "./club/kit.js";
import { offerViewSchema, signupStatusSchema } from "./club/views/schemas.js";
import { appearanceSchema } from "./fitness.js";
import { FOOTBALL_LIMITS } from "./limits.js";
import { nationSchema } from "./names/nation.js";
import { managerSchema } from "./staff/clubManager.js";
import { uidSchema, worldPlanSchema } from "./world/plan.js";

const nothing = z.strictObject({});
const pounds = z.int().min(0).max(FOOTBALL_LIMITS.pounds);
const weeklyPounds = z.int().min(0).max(FOOTBALL_LIMITS.salary);
const clubName = z.string().max(500).describe("3 to 50 characters, in any script");
const playerId = idSchema;
const anOffer = z.strictObject({ offerId: idSchema });
const meantFor = gameDateSchema
  .optional()
  .describe("The world's `date` as the user saw it; a move that arrives in another week is refused");

const newcomerActions = {
  join: {
    by: "anyone",
    about: "Checks a join code, and says where the sender is in signing up. It changes nothing.",
    payload: z.strictObject({ code: typedCodeSchema }),
    result: z.object({ signupStatus: signupStatusSchema }),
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
      "Bids for another club's player. An NPC answers as the next week opens, or at once on the deadline.",
    payload: z.strictObject({
      playerId,
      amount: pounds,
      salary: weeklyPounds.optional().describe("Weekly; left out, it is what the player expects"),
      date: meantFor,
    }),
    result: z.object({ offerId: z.string(), salary: z.int(), status: offerViewSchema.shape.status }),
  },
  withdraw: { by: "chairman", about: "Takes back a bid.", payload: anOffer },
  accept: {
    by: "chairman",
    about:
      "Accepts an offer and completes the transfer. If a check fails, the offer ends and both clubs hear why.",
    payload: anOffer,
  },
  reject: { by: "chairman", about: "Turns an offer down.", payload: anOffer },
  renew: {
    by: "chairman",
    about: "Gives a player a new contract at the salary he expects.",
    payload: z.strictObject({
      playerId,
      seasons: z.int().min(1).optional().describe("After this one; left out, they follow his age and rating"),
    }),
  },
  release: {
    by: "chairman",
    about: "Pays off a player's contract, and makes him a free agent.",
    payload: z.strictObject({ playerId }),
  },
  signFreeAgent: {
    by: "chairman",
    about: "Signs a free agent at the salary he expects, in any week.",
    payload: z.strictObject({ playerId, date: meantFor }),
  },
  listPlayer: {
    by: "chairman",
    about: "Puts a player on the transfer list, which draws NPC bids, or takes him off it.",
    payload: z.strictObject({ playerId, listed: z.boolean().default(true) }),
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
  retry: { by: "host", about: "Runs again the part of a tick that failed.", payload: nothing },
  addOperator: {
    by: "host",
    about: "Lets another account with the operator claim, such as the match engine's, run this world.",
    payload: z.strictObject({ uid: uidSchema }),
  },
} as const;

const operatorActions = {
  reportMatch: {
    by: "host",
    about: "Tires the players of one match. A match id is counted once.",
    payload: z.strictObject({
      matchId: idSchema,
      players: z
        .array(appearanceSchema)
        .min(1)
        .max(FOOTBALL_LIMITS.playersPerMatch)
        .superRefine((players, context) => {
          for (const [index, { playerId }] of players.entries()) {
            if (players.findIndex((other) => other.playerId === playerId) === index) continue;
            context.addIssue({ code: "custom", path: [index], message: `"${playerId}" is listed twice` });
          }
        }),
    }),
    result: z.object({ players: z.array(z.object({ playerId: z.string(), fitness: z.int() })) }),
  },
  renameClub: {
    by: "host",
    about: "Renames any club, under the same checks as at founding.",
    payload: z.strictObject({ clubId: idSchema, name: clubName }),
  },
  handToNpc: {
    by: "host",
    about: "Hands an abandoned club to an NPC. Its chairman may then found another.",
    payload: z.strictObject({ clubId: idSchema }),
  },
} as const;

export const footballActions = {
  create: {
    by: "host",
    about: 'Creates the world. Its `status` is "building" until every NPC club is there.',
    payload: worldPlanSchema,
    result: z.object({ joinCode: z.string() }),
  },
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
