import { useState, type ReactNode } from "react";
import { debriefOf } from "../../../../../functions/src/flood/debrief/index.js";
import { floodReport, tablesDataset } from "../../../../../reports/flood/index.js";
import { Card, Columns } from "../../../ui/Card.js";
import { Download, DownloadData } from "../../../ui/Download.js";
import { Choice } from "../../../ui/fields.js";
import { locale, t } from "../../../ui/text.js";
import "./phrases.js";
import { transcriptsOf } from "./transcripts.js";
import { useReader } from "../../../backend/reader.js";

export default function TakeAways({ name, tables }: { name: string; tables: readonly string[] }): ReactNode {
  const reader = useReader();
  const [names, setNames] = useState(false);

  async function report(): Promise<File> {
    const debrief = debriefOf(await transcriptsOf(reader, tables));
    return new File([floodReport(name, debrief, { locale, t }, { names })], `${name}.html`, {
      type: "text/html",
    });
  }
  const data = {
    name,
    dataset: async () => tablesDataset({ name, transcripts: await transcriptsOf(reader, tables) }),
  };

  return (
    <Columns>
      <Card title={t("Report")}>
        <p>
          {t(
            "The debrief’s charts in one file, to print or to mail. It opens in any browser, without a network.",
          )}
        </p>
        <Choice
          type="checkbox"
          label={t("With players’ names")}
          about={t("Otherwise they are numbered.")}
          checked={names}
          onChange={({ target }) => setNames(target.checked)}
        />
        <Download file={report}>{t("Download the report")}</Download>
      </Card>
      <Card title={t("Data")}>
        <p>
          {t(
            "Every move, bill, risk and answer, with a codebook in English. Names are only in the players table.",
          )}
        </p>
        <div className="buttons">
          <DownloadData {...data} as="xlsx">
            {t("Workbook for Excel")}
          </DownloadData>
          <DownloadData {...data} as="zip">
            {t("CSV files in a zip")}
          </DownloadData>
        </div>
        <small>{t("The CSV files are for R, Python and SPSS. Excel garbles their accents.")}</small>
      </Card>
    </Columns>
  );
}
