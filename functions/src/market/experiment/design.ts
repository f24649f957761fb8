import { z } from "zod";
import { idSchema, nameSchema, show } from "../../core/index.js";
import { seedSchema } from "../actions.js";
import { MARKET_LIMITS } from "../limits.js";
import { consumerBotSchema, producerBotSchema } from "../player.js";
import { chosenSettingsSchema } from "../settings.js";

const groupSchema = z.strictObject({
  producers: z.int().min(1).max(MARKET_LIMITS.producers),
  consumers: z.int().min(1).max(MARKET_LIMITS.consumers),
});
export type GroupSize = z.infer<typeof groupSchema>;

const treatmentSchema = z.strictObject({
  name: idSchema,
  settings: chosenSettingsSchema.default({}).describe("These win over the experiment's own"),
  group: groupSchema.optional(),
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
  readyCheck: z.boolean().default(false).describe("Whether people must send `ready` before they are grouped"),
});

const money = z.number().min(0).max(MARKET_LIMITS.amount);
const coins = money.multipleOf(0.01, { error: ({ input }) => `${show(input)} has more than two decimals` });

export const paySchema = z.strictObject({
  currency: z.string().min(1).max(10).default("USD"),
  showUpFee: coins.default(0),
  perPoint: money.default(0).describe("The bonus for each point of the total score"),
  maxBonus: coins.optional(),
});
export type Pay = z.infer<typeof paySchema>;

const botsOf = <Bot extends z.ZodEnum>(bot: Bot) =>
  z
    .array(bot)
    .min(1)
    .max(100)
    .default(bot.options as z.output<Bot>[]);

const fixedCode = z.string().min(1).max(64).optional();

export const designFields = {
  name: nameSchema,
  seed: seedSchema.optional().describe("Fixes the order of treatments and the deal of roles, and no code"),
  settings: chosenSettingsSchema.default({}).describe("Shared by every treatment"),
  treatments: z.array(treatmentSchema).min(1).max(MARKET_LIMITS.treatments),
  group: groupSchema.default({ producers: 3, consumers: 3 }),
  maxParticipants: z.int().min(1).max(MARKET_LIMITS.participants).default(MARKET_LIMITS.participants),
  lobby: lobbySchema.prefault({}),
  bots: z
    .strictObject({ producers: botsOf(producerBotSchema), consumers: botsOf(consumerBotSchema) })
    .prefault({})
    .describe("Each bot is drawn from these lists; repeat a name to weight it"),
  pay: paySchema.prefault({}),
  completionCodes: z
    .strictObject({ finished: fixedCode, released: fixedCode })
    .default({})
    .describe("The codes that a recruiting platform expects. Left out, each participant gets their own"),
  rejoinById: z
    .boolean()
    .default(false)
    .describe("Whether a participant id alone moves a place to another device. Only for unguessable ids"),
};

const uncheckedDesignSchema = z.strictObject(designFields);
export type Design = z.infer<typeof uncheckedDesignSchema>;

export const groupSizeOf = (design: Design, treatment: Treatment): GroupSize =>
  treatment.group ?? design.group;
export const seatsIn = ({ producers, consumers }: GroupSize): number => producers + consumers;

/** The flaws that no single field shows. */
export function checkDesign(design: Design, context: z.RefinementCtx): void {
  const flaw = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: "custom", path, message });
  const { treatments, lobby } = design;
  treatments.forEach((treatment, index) => {
    const { name } = treatment;
    const seats = seatsIn(groupSizeOf(design, treatment));
    if (treatments.findIndex((other) => other.name === name) < index) {
      flaw(["treatments", index, "name"], `${show(name)} is the name of an earlier treatment`);
    }
    if (lobby.minPeople > seats) {
      flaw(["lobby", "minPeople"], `${lobby.minPeople} is more than the ${seats} seats of ${show(name)}`);
    }
    // Left to the default, a treatment named "reputation" would quietly be played with warrants.
    if (name.toLowerCase() === "reputation" && !(treatment.settings.treatment ?? design.settings.treatment)) {
      flaw(["treatments", index, "name"], `${show(name)} is only a label: give it settings.treatment too`);
    }
  });
  if (lobby.waitSeconds === 0 && (lobby.readyCheck || lobby.whenTimeIsUp !== "fill-with-bots")) {
    flaw(["lobby", "waitSeconds"], "0 releases everyone, unless bots fill the seats with no ready check");
  }
}

/** What a researcher decides before anyone arrives. */
export const designSchema = uncheckedDesignSchema.superRefine(checkDesign);
