import { floodCommands } from "./flood/commands.js";
import { footballCommands } from "./football/commands.js";
import type { GameCommands } from "./gameCommands.js";
import { marketCommands } from "./market/commands.js";

export const games: readonly GameCommands[] = [floodCommands, marketCommands, footballCommands];

export const contracts = games.flatMap((game) => game.contracts);
