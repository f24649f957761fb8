import { check, suggestion, type Checked } from "../../core/index.js";
import { LEARNING } from "../bots/learning.js";
import type { Design } from "../experiment/design.js";
import { designSchema } from "../experiment/designChecks.js";
import { settingsSchema } from "../settings.js";

/** The design with one setting, or one figure of the bots' learning, changed in every treatment and block. */
export function varied(design: Design, name: string, value: unknown): Checked<Design> {
  if (Object.hasOwn(LEARNING, name))
    return check(designSchema, { ...design, learning: { ...design.learning, [name]: value } });
  const names = [...Object.keys(settingsSchema.shape), ...Object.keys(LEARNING)];
  if (!names.includes(name))
    return {
      ok: false,
      problems: [{ path: [], message: `there is no such setting${suggestion(name, names)}` }],
    };
  const without = <Part extends { settings: object; blocks?: { settings: object }[] }>(part: Part): Part => ({
    ...part,
    settings: Object.fromEntries(Object.entries(part.settings).filter(([key]) => key !== name)),
    ...(part.blocks && { blocks: part.blocks.map(without) }),
  });
  return check(designSchema, {
    ...without(design),
    settings: { ...design.settings, [name]: value },
    treatments: design.treatments.map(without),
  });
}
