import type { Dataset, Reader } from "../../functions/src/core/index.js";
import { worldSheets, type WorldTranscript } from "../../functions/src/football/index.js";

const LISTS = ["divisions", "results", "honours", "transfers", "ledger"] as const;

export async function worldDataset(reader: Reader, path: string): Promise<Dataset> {
  const lists = LISTS.map(
    async (name) => [name, (await reader.list(`${path}/${name}`)).map(({ data }) => data)] as const,
  );
  const [clubs, ...others] = await Promise.all([reader.list(`${path}/clubs`), ...lists]);
  return { sheets: worldSheets({ clubs, ...Object.fromEntries(others) } as unknown as WorldTranscript) };
}
