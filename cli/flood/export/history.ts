import { firstDifference, unitOf, type Input } from "../../../functions/src/core/index.js";
import { settle, type Settlement } from "../../../functions/src/flood/round/settle.js";
import { floodTable } from "../../../functions/src/flood/table/game.js";
import type { Table } from "../../../functions/src/flood/table/state.js";
import {
  decodeState,
  getDoc,
  replay,
  sequenceOf,
  statePath,
  type Store,
} from "../../../functions/src/runtime/index.js";
import { UserError } from "../../userError.js";

/** One input that counted, with the table as it found it and as it left it. */
export interface Moment {
  readonly input: Input;
  readonly before: Table | undefined;
  readonly table: Table;
}

/** A round as it closed or, if it is still open, as it stands. */
export interface PlayedRound {
  readonly table: Table;
  readonly settlement: Settlement;
  readonly closed: boolean;
}

export interface History {
  /** As it is now. */
  readonly table: Table;
  readonly moments: readonly Moment[];
  readonly rounds: readonly PlayedRound[];
}

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

/** The table may be in play, so the replay stops at the entry that the stored state was read at. */
async function momentsUntil(store: Store, path: string, lastEntry: number): Promise<Moment[]> {
  const moments: Moment[] = [];
  for await (const { sequence, event, state } of replay(store, unitOf(floodTable), path)) {
    if (sequence > lastEntry) break;
    moments.push({ input: event, before: moments.at(-1)?.table, table: state });
  }
  return moments;
}

/** All that happened at a table, from its log. Undefined where there is no table. */
export async function readHistory(store: Store, path: string): Promise<History | undefined> {
  const stored = await getDoc(store, statePath(path));
  if (!stored) return undefined;
  const table = decodeState(floodTable.format, stored);
  const refusal = (cause: string): UserError =>
    new UserError(`${path} cannot be exported: ${cause}. "roundkeeper audit ${path}" says more.`);

  const moments = await momentsUntil(store, path, sequenceOf(stored)).catch((error: Error) => {
    // The database's own errors have a code, and are put into words further up.
    throw "code" in error ? error : refusal(`its log cannot be replayed (${error.message})`);
  });
  if (firstDifference(asJson(table), asJson(moments.at(-1)?.table))) {
    throw refusal("its log does not lead to what the players saw");
  }
  const closings = new Map(moments.map((moment) => [moment.table.round.number, moment.table]));
  const rounds = [...closings.values()].map((closing) => ({
    table: closing,
    settlement: settle(closing.scenario, closing.round),
    closed: table.ended || closing.round.number < table.round.number,
  }));
  return { table, moments, rounds };
}
