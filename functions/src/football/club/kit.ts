import { z } from "zod";
import { show, type Random } from "../../core/index.js";

const colourSchema = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, { error: ({ input }) => `${show(input)} is not a colour such as "#c8102e"` });

export const kitSchema = z.strictObject({ primary: colourSchema, secondary: colourSchema });
export type Kit = z.infer<typeof kitSchema>;

const SHIRTS = ["#c8102e", "#003da5", "#00843d", "#6cabdd", "#7a263a", "#f58220", "#582c83", "#111111"];
const TRIMS = ["#ffffff", "#ffd100", "#c0c0c0"];

export function drawKit(random: Random): Kit {
  return { primary: random.pick(SHIRTS), secondary: random.pick(TRIMS) };
}
