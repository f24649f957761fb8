import { z } from "zod";
import { worldPlanSchema, type WorldPlan } from "../../functions/src/football/world/plan.js";
import { JsonFile } from "../files/jsonFile.js";
import type { Report } from "../output/report.js";
import { packageFile } from "../packageFiles.js";

const marked = z.looseObject({ game: z.literal("football") });
const worldFileSchema = worldPlanSchema.extend(marked.shape);

export const SAMPLE_WORLD = packageFile("seed", "football", "world.json");

export function readWorldFile(file: JsonFile): WorldPlan {
  const { game, ...plan } = file.parse(worldFileSchema);
  return plan;
}

export function checkWorldFile(target: JsonFile | { readonly folder: string }): Report | undefined {
  if (!(target instanceof JsonFile) || !marked.safeParse(target.data).success) return undefined;
  const { name, npcClubs, timeZone, settings } = readWorldFile(target);
  const slots = settings.calendar.slotTimes.join(", ");
  return {
    json: { ok: true, game: "football", name, npcClubs, timeZone },
    text: `${target.path} is a sound football world: ${name}, ${npcClubs} NPC clubs, slots at ${slots} (${timeZone}).`,
  };
}
