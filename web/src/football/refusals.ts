import type { RefusalWords } from "../ui/problems.js";

export const refusals: RefusalWords = {};
