import { useMemo, useState, type ReactNode } from "react";
import { cellName, type SheetProblem } from "../../../../../functions/src/flood/workbook/index.js";
import { useClient } from "../../../backend/session.js";
import { useAnswer, useLive } from "../../../backend/useLive.js";
import { Card, Columns } from "../../../ui/Card.js";
import { Field } from "../../../ui/fields.js";
import { Form, type Entries } from "../../../ui/Form.js";
import { dotted } from "../../../ui/format.js";
import { Loading } from "../../../ui/Loading.js";
import { Row, Rows } from "../../../ui/Rows.js";
import { t } from "../../../ui/text.js";
import { NewWorkshop } from "../NewWorkshop.js";
import { Balance } from "./Balance.js";
import { checkFile } from "./files.js";
import type { WholeScenario } from "./library.js";
import { resultOf } from "../../../../../client/common.js";
import { isSame } from "../../../../../functions/src/core/index.js";
import { outlineOf } from "../../../../../functions/src/flood/index.js";
import { told } from "../../../ui/told.js";

const PROBLEMS_SHOWN = 200;

function placeText({ file, sheet, field, ...within }: SheetProblem["place"]): string {
  const cell = cellName({ file, ...within });
  const row = within.row !== undefined && t("row {row}", { row: within.row });
  return dotted(sheet ? t("Sheet {sheet}", { sheet }) : file, cell ? t("cell {cell}", { cell }) : row, field);
}

function Problems({ problems }: { problems: readonly SheetProblem[] }): ReactNode {
  return (
    <Rows>
      {problems.slice(0, PROBLEMS_SHOWN).map(({ place, message }, index) => (
        <Row key={index} title={placeText(place)} about={told(message)} />
      ))}
    </Rows>
  );
}

function Accepted({
  name,
  scenario,
  notes,
}: {
  name: string;
  scenario: WholeScenario;
  notes: readonly SheetProblem[];
}): ReactNode {
  const client = useClient();
  const library = useLive(client.hosted("floodScenarios"));
  // The receipt can come before the list has changed.
  const [keptAs, setKeptAs] = useState<string>();
  const kept = keptAs ?? library?.find(({ data }) => isSame(data.scenario, scenario))?.data.name;
  const isDoubtful = useMemo(() => outlineOf(scenario).doubts.length > 0, [scenario]);
  async function keep(form: Entries): Promise<void> {
    await resultOf(client.floodScenario().act("create", { name: form.text("name"), scenario }));
    setKeptAs(form.text("name"));
  }
  const { rounds, communities, houses, measureTypes, welfareTypes } = scenario;
  const counts = {
    rounds,
    communities: communities.length,
    houses: houses.length,
    measures: measureTypes.length,
    households: welfareTypes.length,
  };
  return (
    <>
      <Columns>
        <Card
          title={
            isDoubtful
              ? t("{name} can be played, but look at its balance below", { name })
              : t("{name} can be played", { name })
          }
          tone={isDoubtful ? "warn" : "good"}
        >
          <p role="status">
            {t(
              "Rounds: {rounds}. Communities: {communities}. Houses: {houses}. Measures: {measures}. Households: {households}.",
              counts,
            )}
          </p>
          {notes.length > 0 && <Problems problems={notes} />}
          {kept !== undefined ? (
            <p role="status" className="notice" data-tone="good">
              {t("It is among your scenarios, as {name}.", { name: kept })}
            </p>
          ) : (
            <Form inline quiet submit={t("Keep it")} initial={{ name }} send={keep}>
              <Field label={t("Keep it for later as")} name="name" required />
            </Form>
          )}
        </Card>
        <Card title={t("Open a workshop on it")}>
          <NewWorkshop scenarios={[{ id: name, name, load: () => Promise.resolve(scenario) }]} />
        </Card>
      </Columns>
      <Card title={t("Balance")}>
        <Balance id="upload" load={() => Promise.resolve(scenario)} />
      </Card>
    </>
  );
}

function Checked({ file }: { file: File }): ReactNode {
  const checked = useAnswer(file.name, () => checkFile(file));
  if (!checked) return <Loading />;
  const { scenario, problems, notes } = checked;
  if (scenario) return <Accepted name={file.name.replace(/\.\w+$/, "")} scenario={scenario} notes={notes} />;
  return (
    <Card
      title={t("{file} has {count, plural, one {# problem} other {# problems}}", {
        file: file.name,
        count: problems.length,
      })}
      tone="bad"
    >
      <p role="alert">{t("Put them right in the file, save it, and choose it again.")}</p>
      <Problems problems={problems} />
    </Card>
  );
}

/** A file field whose file is checked at once. `intro` stands beside it. */
export function Upload({ intro }: { intro: ReactNode }): ReactNode {
  const [upload, setUpload] = useState<{ file: File; number: number }>();
  return (
    <>
      <Columns>
        {intro}
        <Card title={t("2. Upload your version")}>
          <Field
            label={t("Scenario file")}
            type="file"
            accept=".xlsx,.json"
            hint={t(
              "An .xlsx workbook, or JSON. It is checked on this device, and not sent until you use it.",
            )}
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) setUpload({ file, number: (upload?.number ?? 0) + 1 });
              // Browsers say nothing when the same file is chosen again, as it will be once it has been mended.
              target.value = "";
            }}
          />
        </Card>
      </Columns>
      {upload && <Checked key={upload.number} file={upload.file} />}
    </>
  );
}
