import {
  resultOf,
  type Client,
  type FloodGroupContract,
  type ViewName,
} from "../../../../../client/index.js";
import { readTable, type TableRecord } from "../../../../../functions/src/flood/index.js";
import { required } from "../../../../../functions/src/core/index.js";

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
