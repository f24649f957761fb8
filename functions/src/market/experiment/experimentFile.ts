import { z } from "zod";
import { check, type Checked } from "../../core/index.js";
import { typedSeedSchema } from "../file/gameFile.js";
import { checkDesign, designFields, type Design } from "./design.js";

const experimentFileSchema = z
  .strictObject({ game: z.literal("market"), ...designFields, seed: typedSeedSchema.optional() })
  .superRefine(checkDesign);

/** The design in an experiment file, with its defaults filled in, or all of the file's problems. */
export function readExperimentFile(data: unknown): Checked<Design> {
  const parsed = check(experimentFileSchema, data);
  if (!parsed.ok) return parsed;
  const { game, ...design } = parsed.value;
  return { ok: true, value: design };
}
