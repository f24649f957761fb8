import { z } from "zod";
import { footballWorldContract, SEED_WARNING, type WorldPlan } from "../../functions/src/football/index.js";
import { JsonFile } from "../files/jsonFile.js";
import type { Report } from "../output/report.js";
import { packageFile } from "../packageFiles.js";

const marked = z.looseObject({ game: z.literal("football") });
const worldFileSchema = footballWorldContract.actions.create.payload.extend(marked.shape);

export const SAMPLE_WORLD = packageFile("seed", "football", "world.json");

export function readWorldFile(file: JsonFile): WorldPlan {
  const { game, ...plan } = file.parse(worldFileSchema);
  return plan;
}

/** On standard error, so that `--json` stays one value. */
export function warnOfSeed({ seed }: WorldPlan): void {
  if (seed !== undefined) console.error(`Warning: ${SEED_WARNING}`);
}

export function checkWorldFile(target: JsonFile | { readonly folder: string }): Report | undefined {
  if (!(target instanceof JsonFile) || !marked.safeParse(target.data).success) return undefined;
  const plan = readWorldFile(target);
  warnOfSeed(plan);
  const { name, npcClubs, timeZone, settings } = plan;
  const slots = settings.calendar.slotTimes.join(", ");
  return {
    json: { ok: true, game: "football", name, npcClubs, timeZone },
    text: `${target.path} is a sound football world: ${name}, ${npcClubs} NPC clubs, ${settings.league ? "a" : "no"} league, slots at ${slots} (${timeZone}).`,
  };
}
