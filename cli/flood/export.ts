import { unitOf, type Views } from "../../functions/src/core/index.js";
import {
  floodDataset,
  floodScenario,
  floodTable,
  floodWorkshop,
  readTable,
  type TableReader,
  type TableRecord,
} from "../../functions/src/flood/index.js";
import {
  adopted,
  allDocs,
  getDoc,
  loaded,
  readState,
  sequenceOf,
  statePath,
  type Doc,
  type Store,
} from "../../functions/src/runtime/index.js";
import { saveDataset } from "../files/dataset.js";
import type { Report } from "../output/report.js";
import { UserError } from "../userError.js";
import { writeSheets } from "./sheets/write.js";

function found<T>(unit: T | undefined, path: string): T {
  if (unit === undefined) throw new UserError(`Nothing is stored at ${path}.`);
  return unit;
}

/** `added` stands in for documents that are not stored. */
function readerOf(store: Store, path: string, added: Views = {}): TableReader {
  return {
    one: async (key) => added[key] ?? (await getDoc(store, key ? `${path}/${key}` : path))?.data,
    all: async (name) => [
      ...(await allDocs(store, { collection: `${path}/${name}` })).map(({ data }) => data),
      ...Object.entries(added).flatMap(([key, data]) => (key.startsWith(`${name}/`) ? [data] : [])),
    ],
  };
}

/** What the next input would add to a table that the first release stored. Exporting writes nothing. */
async function missingDocuments(store: Store, path: string, doc: Doc): Promise<Views> {
  const entries = await allDocs(store, { collection: `${path}/log` });
  if (entries.length < sequenceOf(doc)) throw new Error("Missing an entry of its log");
  const { state, backfill } = await adopted(store, loaded(unitOf(floodTable), path, doc));
  const views = Object.entries(floodTable.views(found(state, path)));
  const wanted = views.filter(([key]) => key === "desk/current" || key === "wholeScenario/current");
  return { ...backfill, ...Object.fromEntries(wanted) };
}

async function recordAt(store: Store, path: string, what = path): Promise<TableRecord> {
  const state = found(await getDoc(store, statePath(path)), what);
  // A state that is damaged, or from a newer release, says so here.
  loaded(unitOf(floodTable), path, state);
  const id = path.slice(path.indexOf("/") + 1);
  try {
    const record =
      (await readTable(id, readerOf(store, path))) ??
      (await readTable(id, readerOf(store, path, await missingDocuments(store, path, state))));
    return found(record, what);
  } catch (error) {
    // The database's own errors have a code, and are put into words further up.
    if (!(error instanceof Error) || "code" in error) throw error;
    throw new UserError(
      `${path} cannot be exported. ${error.message}. "roundkeeper audit ${path}" says more.`,
    );
  }
}

/** The records of a table, or of a workshop's tables. */
export async function readRecords(
  store: Store,
  path: string,
): Promise<{ name: string; records: TableRecord[] }> {
  if (!path.startsWith(`${floodWorkshop.contract.collection}/`)) {
    const record = await recordAt(store, path);
    return { name: record.name, records: [record] };
  }
  const { name, tables } = found(await readState(store, unitOf(floodWorkshop), path), path);
  const paths = tables
    .filter(({ status }) => status !== "deleted")
    .map(({ groupId }) => `${floodTable.contract.collection}/${groupId}`);
  // A table that was added a moment ago may not have opened yet.
  return {
    name,
    records: await Promise.all(paths.map((one) => recordAt(store, one, `${one}, a table of ${path}, yet`))),
  };
}

/** Writes a table or a workshop as its data and a game file, and a stored scenario as its sheets. */
export async function exportFlood(store: Store, path: string, out: string): Promise<Report> {
  if (path.startsWith(`${floodScenario.contract.collection}/`)) {
    return writeSheets(found(await readState(store, unitOf(floodScenario), path), path).scenario, out);
  }
  const { sheets, gameFile, notes } = floodDataset((await readRecords(store, path)).records);
  const { json, text } = await saveDataset(
    out,
    sheets,
    gameFile && { "game.json": `${JSON.stringify(gameFile, null, 2)}\n` },
  );
  return { json: { ...(json as object), notes }, text: [text, ...notes].join("\n") };
}
