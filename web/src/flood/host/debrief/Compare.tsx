import { useState, type ReactNode } from "react";
import { describeProblem } from "../../../../../functions/src/core/index.js";
import {
  checkGameFile,
  transcriptsOfFile,
  type NamedWorkshop,
} from "../../../../../functions/src/flood/index.js";
import { comparisonDataset, comparisonReport, comparisonOf } from "../../../../../reports/flood/index.js";
import { CHART_STYLES } from "../../../../../reports/index.js";
import { useReader } from "../../../backend/reader.js";
import { useClient } from "../../../backend/session.js";
import { useLive } from "../../../backend/useLive.js";
import { link } from "../../../shell/route.js";
import { Card } from "../../../ui/Card.js";
import { Download, DownloadData } from "../../../ui/Download.js";
import type { Entries } from "../../../ui/draft.js";
import { Choices, Choice, Field } from "../../../ui/fields.js";
import { Form } from "../../../ui/Form.js";
import { dateTime } from "../../../ui/format.js";
import { Loading } from "../../../ui/Loading.js";
import type { Notice } from "../../../ui/notice.js";
import { Page } from "../../../ui/Page.js";
import { readJson } from "../../../ui/readJson.js";
import { locale, t } from "../../../ui/text.js";
import { Markup } from "../../../ui/Markup.js";
import "./phrases.js";
import { transcriptsOf } from "./transcripts.js";

const wording = { locale, t };

async function workshopIn(file: File): Promise<NamedWorkshop> {
  const checked = checkGameFile(await readJson(file));
  if (!checked.ok)
    throw new Error(`${file.name}: ${checked.problems.slice(0, 1).map(describeProblem).join("")}`);
  return {
    name: checked.value.name ?? file.name.replace(/\.json$/i, ""),
    transcripts: await transcriptsOfFile(checked.value),
  };
}

function Comparison({ workshops }: { workshops: readonly NamedWorkshop[] }): ReactNode {
  const name = t("Workshops compared");
  const data = { name, dataset: () => Promise.resolve(comparisonDataset(workshops, wording)) };
  const report = (): Promise<File> =>
    Promise.resolve(new File([comparisonReport(workshops, wording)], `${name}.html`, { type: "text/html" }));
  return (
    <Card title={name}>
      <div className="buttons">
        <Download file={report}>{t("Download the report")}</Download>
        <DownloadData {...data} as="xlsx">
          {t("Workbook for Excel")}
        </DownloadData>
        <DownloadData {...data} as="zip">
          {t("CSV files in a zip")}
        </DownloadData>
      </div>
      <style>{CHART_STYLES}</style>
      <Markup of={comparisonOf(workshops, wording)} />
    </Card>
  );
}

/** Stored workshops and game files, side by side. */
export default function Compare(): ReactNode {
  const reader = useReader();
  const hosted = useLive(useClient().hosted("floodWorkshops"));
  const [files, setFiles] = useState<readonly File[]>([]);
  const [workshops, setWorkshops] = useState<readonly NamedWorkshop[]>([]);
  if (!hosted) return <Loading />;

  async function compare(form: Entries): Promise<Notice | void> {
    const stored = (hosted ?? [])
      .filter(({ id }) => form.all("workshops").includes(id))
      .map(async ({ data: { name, tables } }) => ({
        name,
        transcripts: await transcriptsOf(
          reader,
          tables.map(({ groupId }) => groupId),
        ),
      }));
    const chosen = [
      ...stored,
      ...files.filter((_, index) => form.all("files").includes(`${index}`)).map(workshopIn),
    ];
    setWorkshops(await Promise.all(chosen));
    if (chosen.length === 0) return { tone: "bad", text: t("Tick a workshop, or add a game file.") };
  }

  return (
    <Page
      game="flood"
      title={t("Compare workshops")}
      parent={{ href: link("host", "flood"), title: t("Workshops") }}
    >
      <Card>
        <Form submit={t("Compare")} send={compare}>
          <Choices legend={t("Your workshops")}>
            {hosted
              .toSorted((a, b) => Number(a.data.createdAt) - Number(b.data.createdAt))
              .map(({ id, data }) => (
                <Choice
                  key={id}
                  type="checkbox"
                  name="workshops"
                  value={id}
                  label={data.name}
                  about={dateTime(Number(data.createdAt))}
                />
              ))}
            {files.map((file, index) => (
              <Choice
                key={index}
                type="checkbox"
                name="files"
                value={index}
                label={file.name}
                about={dateTime(file.lastModified)}
                defaultChecked
              />
            ))}
          </Choices>
          <Field
            label={t("Add a game file")}
            hint={t("The game.json of an export. It stays on this device.")}
            type="file"
            accept=".json"
            multiple
            onChange={({ target }) => {
              setFiles([...files, ...(target.files ?? [])]);
              // Each export has its own folder, so they are chosen one after another.
              target.value = "";
            }}
          />
        </Form>
      </Card>
      {workshops.length > 0 && <Comparison workshops={workshops} />}
    </Page>
  );
}
