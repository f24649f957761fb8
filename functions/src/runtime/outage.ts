import { messageWrite } from "./actions.js";
import { parentOf, type Doc, type Write } from "./store.js";

/**
 * The actions that give each game with a running clock the time for which it could not be played. They are dated
 * `from`, so they come before the deadlines that fell in the outage.
 * @param states The games' state documents.
 */
export function outageWrites(states: Iterable<Doc>, from: number, until: number): Write[] {
  const payload = { ms: Math.max(Math.round(until - from), 0) };
  const writes: Write[] = [];
  for (const { path, data } of states) {
    if (!data.dueAt) continue;
    writes.push(
      messageWrite({ to: parentOf(path), type: "outage", payload }, ["outage", Math.round(until)], from),
    );
  }
  return writes;
}
