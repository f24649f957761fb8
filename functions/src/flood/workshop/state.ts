import { z } from "zod";
import { refuser, type commonRefusals } from "../../core/index.js";
import { scenarioSchema } from "../scenario/schema.js";
import { hostSchema, listedTableSchema, type workshopRefusals } from "./contract.js";

export const refuse = refuser<typeof workshopRefusals & typeof commonRefusals>();

const workshopTableSchema = listedTableSchema.extend({
  /** As the table last reported them; null for a seat without a phone. */
  seated: z.array(z.string().nullable()),
  /** Left out until the table has reported them. */
  names: z.array(z.string()).optional(),
  /** Sent here by the player code, and not yet reported at any table. Each holds a place until its time. */
  dealt: z.array(z.object({ uid: z.string(), until: z.number() })),
  /** A deleted table stays in the list, so that its number is not given out again. */
  status: z.enum(["open", "ended", "deleted"]),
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
  /** Players who were removed from a table, and whom this player code no longer deals one. */
  removed: z.array(z.string()),
  tables: z.array(workshopTableSchema),
});
export type Workshop = z.infer<typeof workshopSchema>;

/** Format 1 held a place for ever. Those places are free now. */
export function migrateFormatOne(body: unknown): unknown {
  const { tables, ...workshop } = body as { tables?: { dealt?: string[] }[] };
  return {
    ...workshop,
    removed: [],
    tables: tables?.map((table) => ({
      ...table,
      dealt: table.dealt?.map((uid) => ({ uid, until: 0 })),
      status: "open",
    })),
  };
}

export const existingTables = ({ tables }: Workshop): WorkshopTable[] =>
  tables.filter(({ status }) => status !== "deleted");

export function hostsOf({ owner, coHosts }: Workshop): string[] {
  return [owner, ...coHosts.map(({ uid }) => uid)];
}

export function listed({ groupId, name, joinCode }: WorkshopTable): z.infer<typeof listedTableSchema> {
  return { groupId, name, joinCode };
}
