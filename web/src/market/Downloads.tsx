import type { ReactNode } from "react";
import { readStudy } from "../../../functions/src/market/index.js";
import { marketDataset, studyReport } from "../../../reports/market/index.js";
import { useReader } from "../backend/reader.js";
import { Download, DownloadData } from "../ui/Download.js";
import { locale, t } from "../ui/text.js";

interface DownloadsProps {
  readonly of: "market" | "study";
  readonly id: string;
  readonly name: string;
}

export default function Downloads({ of, id, name }: DownloadsProps): ReactNode {
  const reader = useReader();
  const data = {
    name,
    dataset: () =>
      marketDataset(reader, `${of === "study" ? "marketExperiments" : "marketGames"}/${id}`, { locale, t }),
  };
  const report = async (): Promise<File> =>
    new File([studyReport(await readStudy(reader, id), { locale, t })], `${name}.html`);
  return (
    <div className="buttons">
      <DownloadData {...data} as="zip">
        {t("CSV files")}
      </DownloadData>
      <DownloadData {...data} as="xlsx">
        {t("Workbook")}
      </DownloadData>
      {of === "study" && <Download file={report}>{t("Report")}</Download>}
    </div>
  );
}
