import { z } from "zod";
import { refuser, type commonRefusals } from "../../core/index.js";
import { scenarioSchema } from "../scenario/schema.js";
import { hostSchema, listedTableSchema, type workshopRefusals } from "./contract.js";

export const refuse = refuser<typeof workshopRefusals & typeof commonRefusals>();

const workshopTableSchema = listedTableSchema.extend({
  /** As the table last reported them; null for a seat without a phone. */
  seated: z.array(z.string().nullable()),
  /** Sent here by the player code, and not yet reported at any table. */
  dealt: z.array(z.string()),
});
export type WorkshopTable = z.infer<typeof workshopTableSchema>;

export const workshopSchema = z.object({
  id: z.string(),
  seed: z.string(),
  name: z.string(),
  createdAt: z.number(),
  scenario: scenarioSchema,
  maxPlayers: z.number(),
  owner: z.string(),
  coHosts: z.array(hostSchema),
  hostCode: z.string(),
  playerCode: z.string(),
  tables: z.array(workshopTableSchema),
});
export type Workshop = z.infer<typeof workshopSchema>;

export function hostsOf({ owner, coHosts }: Workshop): string[] {
  return [owner, ...coHosts.map(({ uid }) => uid)];
}

export function listed({ groupId, name, joinCode }: WorkshopTable): z.infer<typeof listedTableSchema> {
  return { groupId, name, joinCode };
}
