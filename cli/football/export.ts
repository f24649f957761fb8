import { worldSheets, type ClubView, type WorldRecord } from "../../functions/src/football/index.js";
import { allDocs, type Store } from "../../functions/src/runtime/index.js";
import { saveDataset } from "../files/dataset.js";
import type { Report } from "../output/report.js";
import { UserError } from "../userError.js";

export async function exportWorld(store: Store, path: string, out: string): Promise<Report> {
  if (path.split("/").length > 2) throw new UserError(`${path} is not a world, but lies in one.`);
  const read = async <Name extends keyof WorldRecord>(name: Name) =>
    (await allDocs(store, { collection: `${path}/${name}` })).map(
      ({ data }) => data,
    ) as unknown as WorldRecord[Name];
  const clubs = await allDocs(store, { collection: `${path}/clubs` });
  const world: WorldRecord = {
    clubs: clubs.map(({ id, data }) => ({ id, data: data as ClubView })),
    divisions: await read("divisions"),
    results: await read("results"),
    honours: await read("honours"),
    transfers: await read("transfers"),
    ledger: await read("ledger"),
  };
  return saveDataset(out, worldSheets(world));
}
