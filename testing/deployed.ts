import * as functions from "../functions/src/index.js";
import type { Triggers } from "../functions/src/runtime/index.js";

/** Every function that a deploy would create, by name. */
export const deployed: Triggers = functions;
