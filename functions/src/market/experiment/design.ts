import { z } from "zod";
import { idSchema, nameSchema, show } from "../../core/index.js";
import { seedSchema } from "../actions.js";
import { MARKET_LIMITS } from "../limits.js";
import { consumerBotSchema, producerBotSchema } from "../player.js";
import { chosenSettingsSchema, secondsSchema } from "../settings.js";
import { quizSchema, surveySchema } from "./questions.js";
import { chosenBlockSchema } from "../blocks.js";
import { learningSchema } from "../bots/learning.js";

/** What a design gets where it names nothing. */
export const STUDY_DEFAULTS = {
  maxParticipants: 1_000,
  holdSeconds: 1_800,
  readySeconds: 90,
  minTurnShare: 0.75,
} as const;

const pageSchema = z
  .string()
  .trim()
  .min(1)
  .max(MARKET_LIMITS.pageLength)
  .describe("Markdown, in which a setting's name in braces stands for its value");
const pagesSchema = z.union([pageSchema, z.array(pageSchema).max(MARKET_LIMITS.pages)], {
  error: ({ input }) =>
    `${show(input)} is not a text or a list of up to ${MARKET_LIMITS.pages}, each of 1 to ${MARKET_LIMITS.pageLength} characters`,
});

const groupSchema = z.strictObject({
  producers: z.int().min(1).max(MARKET_LIMITS.producers),
  consumers: z.int().min(1).max(MARKET_LIMITS.consumers),
});
export type GroupSize = z.infer<typeof groupSchema>;

const botsOf = <Bot extends z.ZodEnum>(bot: Bot) => z.array(bot).min(1).max(100);
const botListsSchema = z.strictObject({
  producers: botsOf(producerBotSchema),
  consumers: botsOf(consumerBotSchema),
});
const reservedSchema = z.strictObject({ producers: z.int().min(0), consumers: z.int().min(0) }).partial();

const studyBlockSchema = chosenBlockSchema.extend({
  instructions: pagesSchema.optional().describe("Shown as the block begins"),
});
export type StudyBlock = z.infer<typeof studyBlockSchema>;

/** A study's own hold for each treatment that names none. */
const sharedFields = {
  botSeats: reservedSchema.optional().describe("The seats of a group that bots always take"),
  agents: reservedSchema.optional().describe("The seats of a group that outside agents take"),
  discloseBots: z.enum(["before", "after", "never"]).optional().describe("By default before"),
  blocks: z
    .array(studyBlockSchema)
    .min(2)
    .max(MARKET_LIMITS.blocks)
    .optional()
    .describe("Runs of rounds with their own settings, which the same people play one after another"),
};

const treatmentSchema = z.strictObject({
  name: idSchema,
  settings: chosenSettingsSchema.default({}).describe("These win over the study's own"),
  group: groupSchema.optional(),
  instructions: pagesSchema.optional().describe("Shown once seated, during SelectRole"),
  quiz: quizSchema.optional().describe("Asked once seated. It is recorded, and turns nobody away"),
  bots: botListsSchema.partial().optional(),
  ...sharedFields,
  factors: z
    .record(idSchema, z.union([idSchema, z.number(), z.boolean()]))
    .optional()
    .describe("Its cell of a 2×2, where the treatments do not differ in just two settings"),
});
export type Treatment = z.infer<typeof treatmentSchema>;

const lobbySchema = z.strictObject({
  waitSeconds: z
    .int()
    .min(0)
    .max(MARKET_LIMITS.seconds)
    .default(300)
    .describe("The longest that anyone waits"),
  whenTimeIsUp: z.enum(["fill-with-bots", "start-short", "release"]).default("release"),
  minPeople: z.int().min(1).default(1).describe("Fewer are released. A short market needs two in any case"),
  readyCheck: z
    .boolean()
    .default(true)
    .describe("Whether only those who have just arrived, or have just sent `ready`, are grouped"),
  readySeconds: secondsSchema
    .optional()
    .describe(`How long a \`ready\` lasts; by default ${STUDY_DEFAULTS.readySeconds}`),
});

const money = z.number().min(0).max(MARKET_LIMITS.amount);
const coins = money.multipleOf(0.01, { error: ({ input }) => `${show(input)} has more than two decimals` });

export const paySchema = z.strictObject({
  currency: z.string().min(1).max(10).default("USD"),
  showUpFee: coins.default(0),
  perPoint: money.default(0).describe("The bonus for each point of the total score"),
  perPointByRole: z
    .strictObject({ producer: money, consumer: money })
    .partial()
    .optional()
    .describe("In place of `perPoint`, for the roles that it names"),
  startingPoints: z
    .int()
    .min(0)
    .max(MARKET_LIMITS.amount)
    .optional()
    .describe("Added to each score before it is paid, so that a loss still costs its player something"),
  maxBonus: coins.optional(),
  notReadyFee: coins.optional().describe("For never answering the ready check; by default the show-up fee"),
  failedQuizFee: coins.optional().describe("For failing the quiz; by default nothing"),
  budget: coins
    .optional()
    .describe("The most that the study can come to owe; by default what its places can earn"),
});
export type Pay = z.infer<typeof paySchema>;

const exitSchema = z.enum(["finished", "released", "droppedOut", "removed", "noConsent", "failedQuiz"]);
export type Exit = z.infer<typeof exitSchema>;

const byExit = (value: z.ZodType<string>) =>
  z
    .strictObject(
      Object.fromEntries(exitSchema.options.map((exit) => [exit, value])) as Record<Exit, typeof value>,
    )
    .partial();

const addressSchema = z
  .url({ protocol: /^https?$/, error: ({ input }) => `${show(input)} is not an http or https address` })
  .max(2_000);

const parameterNameSchema = z
  .string()
  .refine((name) => /^[A-Za-z][\w.-]{0,39}$/.test(name) && !(name in Object.prototype), {
    error: ({ input }) => `${show(input)} is not the name of a link's parameter, such as STUDY_ID`,
  });

/** What a researcher decides before anyone arrives. `designSchema` adds the checks between fields. */
export const designFieldsSchema = z.strictObject({
  name: nameSchema,
  seed: seedSchema.optional().describe("Fixes the order of treatments and the deal of roles, and no code"),
  settings: chosenSettingsSchema.default({}).describe("Shared by every treatment"),
  treatments: z.array(treatmentSchema).min(1).max(MARKET_LIMITS.treatments),
  group: groupSchema.default({ producers: 3, consumers: 3 }),
  maxParticipants: z.int().min(1).max(MARKET_LIMITS.participants).default(STUDY_DEFAULTS.maxParticipants),
  consent: pageSchema.optional(),
  instructions: pagesSchema.optional(),
  quiz: quizSchema.optional(),
  holdSeconds: secondsSchema
    .optional()
    .describe(
      `How long a place is kept after each step before the lobby; by default ${STUDY_DEFAULTS.holdSeconds}`,
    ),
  lobby: lobbySchema.prefault({}),
  bots: z
    .strictObject({
      producers: botsOf(producerBotSchema).default(["adaptive"]),
      consumers: botsOf(consumerBotSchema).default(["adaptive"]),
    })
    .prefault({})
    .describe("Each bot is drawn from these lists; repeat a name to weight it"),
  learning: learningSchema.optional().describe("For adaptive bots"),
  ...sharedFields,
  blockOrder: z.enum(["counterbalanced", "fixed"]).optional().describe("By default counterbalanced"),
  exitSurvey: surveySchema.optional(),
  debrief: pageSchema.optional(),
  pay: paySchema.prefault({}),
  minTurnShare: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe(
      `The share of their turns that makes someone finished; by default ${STUDY_DEFAULTS.minTurnShare}`,
    ),
  requireParticipantId: z
    .boolean()
    .optional()
    .describe("Whether a link without an id is refused; by default, if the study pays"),
  keepParameters: z
    .array(parameterNameSchema)
    .max(MARKET_LIMITS.keptParameters)
    .optional()
    .describe("The link's parameters to store and export. All others are dropped"),
  completionCodes: byExit(z.string().min(1).max(64))
    .default({})
    .describe("The codes that a recruiting platform expects. Left out, each participant gets their own"),
  redirectUrl: addressSchema
    .optional()
    .describe("Where participants go at the end, with `{code}` and `{participantId}` filled in"),
  redirectUrls: byExit(addressSchema)
    .optional()
    .describe("In place of `redirectUrl`, for the exits that it names"),
  rejoinById: z
    .boolean()
    .default(false)
    .describe("Whether a participant id alone moves a place to another device. Only for unguessable ids"),
});
export type Design = z.infer<typeof designFieldsSchema>;
