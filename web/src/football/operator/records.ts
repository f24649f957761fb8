// Loaded only when an operator asks for the download, since it brings the game's code with it.
import { worldSheets } from "../../../../functions/src/football/index.js";
import { datasetZip } from "../../../../reports/index.js";
import type { Entry, Live } from "../../../../client/index.js";
import type { WorldHandle } from "../documents.js";

const all = async <T>(list: Live<Entry<T>[]>): Promise<T[]> => (await list.get()).map(({ data }) => data);

/** The files that `roundkeeper export` writes for a world, zipped. */
export async function recordsOf(world: WorldHandle, name: string): Promise<File> {
  const [clubs, results, divisions, honours, transfers, ledger] = await Promise.all([
    world.views("clubs").get(),
    all(world.views("results")),
    all(world.views("divisions")),
    all(world.views("honours")),
    all(world.views("transfers")),
    all(world.views("ledger")),
  ]);
  const zip = datasetZip(worldSheets({ clubs, results, divisions, honours, transfers, ledger }), {});
  return new File([zip], `${name}.zip`, { type: "application/zip" });
}
