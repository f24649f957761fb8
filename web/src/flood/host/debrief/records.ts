import {
  resultOf,
  type Client,
  type FloodGroupContract,
  type Live,
  type ViewName,
} from "../../../../../client/index.js";
import { readTable, type TableRecord } from "../../../../../functions/src/flood/index.js";
import { required } from "../../../../../functions/src/core/index.js";
import type { Desk } from "../../documents.js";

type Name = ViewName<FloodGroupContract>;

async function recordOf(client: Client, id: string): Promise<TableRecord> {
  const table = client.floodTable(id);
  const read = () =>
    readTable(id, {
      async one(key) {
        const [name, document = ""] = key.split("/");
        const data = await (name ? table.view(name as Name, document) : table.root()).get();
        return data && { ...data };
      },
      all: async (name) => (await table.views(name as Name).get()).map(({ data }) => ({ ...data })),
    });
  const record = await read();
  if (record) return record;
  // A table that an older release wrote last lacks some documents until its next step.
  await resultOf(table.act("refresh", {}));
  return required(await read(), "record of the table");
}

/** All that a facilitator may read of these tables, as the export and the debrief take it. */
export const recordsOf = (client: Client, ids: readonly string[]): Promise<TableRecord[]> =>
  Promise.all(ids.map((id) => recordOf(client, id)));

/**
 * The records, read again whenever a table's figures can have changed. Every input changes a table's desk, but
 * only a close, and an input after the roll, change a round that has been played.
 */
export function liveRecords(
  client: Client,
  ids: readonly string[],
): Pick<Live<TableRecord[]>, "key" | "watch"> {
  return {
    key: `records of ${ids.join()}`,
    watch(next, fail = console.error) {
      const records = new Map<string, TableRecord>();
      const stamps = new Map<string, string>();
      async function refresh(id: string, desk: Desk | undefined): Promise<void> {
        const { round, ended, rolled } = (await client.floodTable(id).root().get()) ?? {};
        const stamp = JSON.stringify([round, ended, (rolled || ended) && desk?.journal?.at(-1)?.number]);
        if (stamps.get(id) === stamp) return;
        stamps.set(id, stamp);
        const record = await recordOf(client, id);
        // A later read has begun, or nobody is watching any more.
        if (stamps.get(id) !== stamp) return;
        records.set(id, record);
        if (records.size === ids.length) next(ids.flatMap((one) => records.get(one) ?? []));
      }
      const stops = ids.map((id) =>
        client
          .floodTable(id)
          .view("desk", "current")
          .watch((desk) => void refresh(id, desk).catch(fail), fail),
      );
      return () => {
        stamps.clear();
        for (const stop of stops) stop();
      };
    },
  };
}
