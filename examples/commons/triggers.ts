import { gameTriggers } from "roundkeeper/firebase";

export const commons = gameTriggers("commons/{gameId}", async () => (await import("./rules.js")).game);
