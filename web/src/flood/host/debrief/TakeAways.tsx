import { useState, type ReactNode } from "react";
import { debriefOf } from "../../../../../functions/src/flood/debrief/index.js";
import { floodDataset } from "../../../../../functions/src/flood/index.js";
import { floodReport } from "../../../../../reports/flood/index.js";
import { datasetWorkbook, datasetZip } from "../../../../../reports/index.js";
import { useClient } from "../../../backend/session.js";
import { Card, Columns } from "../../../ui/Card.js";
import { Download } from "../../../ui/Download.js";
import { Choice } from "../../../ui/fields.js";
import { locale, t } from "../../../ui/text.js";
import { recordsOf } from "./records.js";

export default function TakeAways({ name, tables }: { name: string; tables: readonly string[] }): ReactNode {
  const client = useClient();
  const [names, setNames] = useState(false);

  async function report(): Promise<File> {
    const debrief = debriefOf(await recordsOf(client, tables));
    return new File([floodReport(name, debrief, { locale, t }, { names })], `${name}.html`, {
      type: "text/html",
    });
  }
  async function workbook(): Promise<File> {
    const { sheets } = floodDataset(await recordsOf(client, tables));
    return new File([await datasetWorkbook(sheets)], `${name}.xlsx`);
  }
  async function zip(): Promise<File> {
    const { sheets, gameFile } = floodDataset(await recordsOf(client, tables));
    const extraFiles = gameFile && { "game.json": `${JSON.stringify(gameFile, null, 2)}\n` };
    return new File([datasetZip(sheets, extraFiles)], `${name}.zip`);
  }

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
          <Download file={workbook}>{t("Workbook for Excel")}</Download>
          <Download file={zip}>{t("CSV files in a zip")}</Download>
        </div>
        <small>{t("The CSV files are for R, Python and SPSS. Excel garbles their accents.")}</small>
      </Card>
    </Columns>
  );
}
