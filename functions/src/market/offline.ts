import { referee, SERVER } from "../core/index.js";
import type { Creation } from "./actions.js";
import { marketGame } from "./game.js";
import type { Market } from "./market.js";

/** No time passes in a market that is played in process. */
export const NO_TIME = { at: 0, now: 0 } as const;

/** Opens a market without a backend. As the server, the caller may seat people by `uid`. */
export function openOffline(id: string, creation: Creation, secret: string): Market {
  const create = { id, uid: SERVER, type: "create", payload: creation, ...NO_TIME };
  const opened = referee(marketGame, undefined, { kind: "open", unitId: id, seed: secret, ...create });
  if (!opened.ok) throw new Error(opened.refusal.message);
  return opened.value.state;
}
