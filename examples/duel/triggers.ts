import { gameTriggers } from "roundkeeper/firebase";

export const duel = gameTriggers("duels/{duelId}", async () => (await import("./rules.js")).game);
