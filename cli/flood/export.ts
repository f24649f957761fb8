import type { Reader } from "../../functions/src/core/index.js";
import { floodScenarioContract, readTables } from "../../functions/src/flood/index.js";
import { UnreadableState } from "../../functions/src/runtime/index.js";
import { tablesDataset } from "../../reports/flood/index.js";
import { saveDataset } from "../files/dataset.js";
import type { Report } from "../output/report.js";
import { UserError } from "../userError.js";
import { writeSheets } from "./sheets/write.js";

export const readTranscripts: typeof readTables = (reader, path) =>
  readTables(reader, path).catch((error: unknown) => {
    // The database's own errors have a code. They and a damaged state are put into words further up.
    if (!(error instanceof Error) || "code" in error || error instanceof UnreadableState) throw error;
    throw new UserError(
      `${path} cannot be exported. ${error.message}. "roundkeeper audit" says more of a table.`,
    );
  });

/** Writes a table or a workshop as its data and a game file, and a stored scenario as its sheets. */
export async function exportFlood(reader: Reader, path: string, out: string): Promise<Report> {
  const { collection, root } = floodScenarioContract;
  if (path.startsWith(`${collection}/`))
    return writeSheets(root.schema.parse(await reader.get(path)).scenario, out);
  return saveDataset(out, tablesDataset(await readTranscripts(reader, path)));
}
