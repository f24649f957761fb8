import type { ReactNode } from "react";
import type { Client } from "../../../client/index.js";
import {
  marketSheets,
  readMarket,
  readStudy,
  studyDataset,
  type HostReader,
} from "../../../functions/src/market/index.js";
import { csvText, datasetWorkbook, datasetZip } from "../../../reports/index.js";
import { studyReport } from "../../../reports/market/index.js";
import { useClient } from "../backend/session.js";
import { Download } from "../ui/Download.js";
import { t } from "../ui/text.js";

function readerFor(client: Client): HostReader {
  const admittedTo = new Set<string>();
  return {
    async get(path) {
      const [collection = "", id, view, viewId = ""] = path.split("/");
      const game = client.game(collection, id);
      // A study's markets hear of a new host a moment after it does, and deny all reads until then.
      if (!view && !admittedTo.has(path)) {
        await game.view("members", client.uid).until();
        admittedTo.add(path);
      }
      return (view ? game.view(view, viewId) : game.root()).get();
    },
    async list(path) {
      const [collection = "", id, view = ""] = path.split("/");
      return (await client.game(collection, id).views(view).get()).map(({ data }) => data);
    },
  };
}

interface DownloadsProps {
  readonly of: "market" | "study";
  readonly id: string;
  readonly name: string;
}

/** The same files as `roundkeeper export` writes, from the same code. */
export default function Downloads({ of, id, name }: DownloadsProps): ReactNode {
  const reader = readerFor(useClient());

  async function dataset(): Promise<ReturnType<typeof studyDataset>> {
    if (of === "market") return { sheets: marketSheets([await readMarket(reader, id)]), files: {} };
    const study = await readStudy(reader, id);
    const { sheets, files } = studyDataset(study, csvText);
    return { sheets, files: { ...files, "report.html": studyReport(study) } };
  }
  const report = async (): Promise<File> =>
    new File([studyReport(await readStudy(reader, id))], `${name}.html`);
  const zip = ({ sheets, files }: ReturnType<typeof studyDataset>): File =>
    new File([datasetZip(sheets, files)], `${name}.zip`);
  const workbook = async (): Promise<File> =>
    new File([await datasetWorkbook((await dataset()).sheets)], `${name}.xlsx`);

  return (
    <div className="buttons">
      <Download file={() => dataset().then(zip)}>{t("CSV files")}</Download>
      <Download file={workbook}>{t("Workbook")}</Download>
      {of === "study" && <Download file={report}>{t("Report")}</Download>}
    </div>
  );
}
