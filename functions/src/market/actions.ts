import { z } from "zod";
import { idSchema, nameSchema, seatActions, sumOf, typedCodeSchema, type Move } from "../core/index.js";
import { MARKET_LIMITS } from "./limits.js";
import { experimentLinkSchema } from "./market.js";
import { botSchema, consumerBotSchema, producerBotSchema, ratingSchema, roleSchema } from "./player.js";
import { chosenSettingsSchema, secondsSchema } from "./settings.js";
import { stageNameSchema } from "./stage.js";
import { chosenBlockSchema } from "./blocks.js";
import { learningSchema } from "./bots/learning.js";

export const nothingSchema = z.strictObject({});
export const seedSchema = z.string().min(1).max(200);
export const offeredQualitySchema = z.enum(["high", "low", "none"]);

export const offerChoices = {
  advertised: z
    .enum(["high", "low", "none"])
    .optional()
    .describe("Where adverts are chosen; by default high"),
  certified: z.boolean().optional().describe("With `certificateCost`, and only for high quality"),
  units: z.int().optional().describe("From 1 to `maxUnits`; by default 1"),
};

const round = z.int().min(0).describe("The round that the move is meant for");
const brandId = z.string().max(64);
const uid = z.string().min(1).max(128);

function seatsSchema<Bot extends z.ZodType>(bot: Bot, limit: number) {
  const seat = z.strictObject({
    seat: idSchema.optional().describe("Its name; by default p1, p2, … or c1, c2, …"),
    bot: bot.optional().describe("Left out, the seat waits for a person"),
    uid: uid.optional().describe("Only an experiment seats people this way"),
    agent: z.literal(true).optional().describe("The `uid` is a program's"),
  });
  return z.array(seat).min(1).max(limit);
}

const creationSchema = z.strictObject({
  name: nameSchema.default("Market"),
  settings: chosenSettingsSchema.default({}),
  producers: seatsSchema(producerBotSchema, MARKET_LIMITS.producers),
  consumers: seatsSchema(consumerBotSchema, MARKET_LIMITS.consumers),
  blocks: z
    .array(chosenBlockSchema.extend({ textsId: z.string().max(64).optional() }))
    .min(1)
    .max(MARKET_LIMITS.blocks)
    .refine((blocks) => sumOf(blocks, ({ rounds }) => rounds) <= MARKET_LIMITS.rounds, {
      error: `they have more than ${MARKET_LIMITS.rounds} rounds in all`,
    })
    .optional()
    .describe("Runs of rounds with their own settings, in place of `settings.rounds`"),
  learning: learningSchema.optional(),
  hostPaced: z.boolean().default(false).describe("Stages have no deadline, and only the host ends them"),
  brandSeed: seedSchema
    .optional()
    .describe("Fixes brand names, to replay a recorded game. A player who guessed it could unmask rebrands"),
  experiment: experimentLinkSchema
    .extend({ hosts: z.array(uid), tellsOfBots: z.boolean().optional() })
    .optional()
    .describe("Only an experiment sends this"),
});
export type Creation = z.input<typeof creationSchema>;

const choices = {
  ready: {
    by: "player",
    about: "Done reading, in SelectRole or Results. From a producer in Results, it keeps the brand.",
    payload: z.strictObject({ round, stage: z.enum(["SelectRole", "Results"]) }),
  },
  offer: {
    by: "producer",
    about: "Chooses this round's product, from the `options` of the player's view.",
    payload: z.strictObject({
      round,
      stage: z.literal("ProducerChoice").default("ProducerChoice"),
      quality: offeredQualitySchema,
      warrant: z.boolean().default(false),
      ...offerChoices,
      price: z.int().optional().describe("Within `priceRange`. A warrant's premium is added to it"),
    }),
  },
  cart: {
    by: "consumer",
    about: "Chooses one item from each of these listed brands. An empty list buys nothing.",
    payload: z.strictObject({
      round,
      stage: z.literal("ConsumerChoice").default("ConsumerChoice"),
      brandIds: z.array(brandId).max(MARKET_LIMITS.producers),
    }),
  },
  feedback: {
    by: "consumer",
    about: "All of this round's ratings and challenges, in one move.",
    payload: z.strictObject({
      round,
      stage: z.literal("Feedback").default("Feedback"),
      items: z
        .array(
          z.strictObject({
            brandId,
            rating: ratingSchema.nullable().default(null),
            challenge: z.boolean().default(false),
          }),
        )
        .max(MARKET_LIMITS.producers),
    }),
  },
  rebrand: {
    by: "producer",
    about: "Chooses whether to start the next round under a new name, without reviews.",
    payload: z.strictObject({
      round,
      stage: z.literal("Results").default("Results"),
      changedBrand: z.boolean().default(true),
    }),
  },
} as const;

export const marketActions = {
  create: {
    by: "host",
    about: "Opens a market. SelectRole's clock starts once every seat is taken.",
    payload: creationSchema,
    result: z.object({
      joinCode: z.string().nullable().describe("Null in an experiment"),
      warnings: z.array(z.string()).optional().describe("What the host should know about the plan"),
    }),
  },
  join: {
    ...seatActions.join,
    about: "Takes a free seat with the join code, or one's old seat with a rejoin code. Safe to repeat.",
    payload: z.strictObject({
      code: typedCodeSchema,
      role: roleSchema.optional(),
      seat: idSchema.optional(),
    }),
    result: z.object({ role: roleSchema, seat: z.string() }),
  },
  ...choices,
  leave: {
    by: "player",
    about: "Stops being waited for. Choices already made, and warrants, stand.",
    payload: nothingSchema,
  },
  comeBack: {
    by: "player",
    about: "Is waited for again, after leaving or timing out. Making a choice does the same.",
    payload: nothingSchema,
  },
  timeUp: {
    by: "member",
    about: "Wakes the server, which ends the stage if its own clock has passed `stageEndsAt`.",
    payload: nothingSchema,
  },
  pause: {
    by: "host",
    about: "Stops the clock. Choices still count, but only the host can end a stage.",
    payload: nothingSchema,
  },
  resume: { by: "host", about: "Restarts the clock with the time that was left.", payload: nothingSchema },
  extend: {
    by: "host",
    about: "Moves the open stage's deadline back.",
    payload: z.strictObject({ round, stage: stageNameSchema, seconds: secondsSchema }),
  },
  endEarly: {
    by: "host",
    about:
      "Ends any pause, and makes the open round the last. It is played out, so that its warrants can be challenged.",
    payload: nothingSchema,
  },
  remove: {
    by: "host",
    about: "Takes a player out for good; their data stay. In an experiment, ask the experiment.",
    payload: z.strictObject({
      seat: idSchema,
      keepOpen: z
        .boolean()
        .optional()
        .describe("Before round 1: the market waits until the seat is filled again"),
    }),
  },
  seatBot: {
    by: "host",
    about: "Puts a bot in an empty seat or, before round 1, in that of a removed player.",
    payload: z.strictObject({ seat: idSchema, bot: botSchema }),
  },
  issueRejoinCode: seatActions.issueRejoinCode,
  changeCode: { ...seatActions.changeCode, payload: nothingSchema },
  erase: {
    by: "server",
    about:
      "The experiment has erased a participant. They are no longer waited for, and exports leave them out.",
    payload: z.strictObject({ seat: z.string() }),
  },
  admit: {
    by: "server",
    about: "The experiment moves a seat to another phone or, with a null seat, adds a host.",
    payload: z.strictObject({ uid, seat: z.string().nullable() }),
  },
} as const;

export type MarketMove = Move<typeof marketActions>;
export type MoveOf<Type extends MarketMove["type"]> = Extract<MarketMove, { type: Type }>;
export type PayloadOf<Type extends MarketMove["type"]> = MoveOf<Type>["payload"];

export type ChoiceType = keyof typeof choices;
/** What a player decides in a stage, whether a phone sent it or a bot. */
export type Choice = { [Type in ChoiceType]: { type: Type; payload: PayloadOf<Type> } }[ChoiceType];
