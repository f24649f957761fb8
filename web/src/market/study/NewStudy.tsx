import { lazy, Suspense, useState, type ReactNode } from "react";
import { resultOf } from "../../../../client/index.js";
import { describeProblem } from "../../../../functions/src/core/index.js";
import { readExperimentFile, type Design } from "../../../../functions/src/market/index.js";
import sample from "../../../../seed/market/whole-study.json";
import { useClient } from "../../backend/session.js";
import { goTo } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Field } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { Loading } from "../../ui/Loading.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { FieldError } from "../../ui/problems.js";
import { t } from "../../ui/text.js";

const Preview = lazy(() => import("./Preview.js"));

const PROBLEMS_SHOWN = 5;

async function designIn(form: Entries): Promise<Design> {
  const design = readExperimentFile(form.file("file") ? await form.json("file") : sample);
  if (design.ok) return design.value;
  const heading = t("This file has {count, plural, one {# problem} other {# problems}}:", {
    count: design.problems.length,
  });
  throw new FieldError(
    "file",
    [heading, ...design.problems.slice(0, PROBLEMS_SHOWN).map(describeProblem)].join("\n"),
  );
}

/** A study is read and previewed before it opens, since its design cannot change after. */
export function NewStudy(): ReactNode {
  const client = useClient();
  const [design, setDesign] = useState<Design>();

  async function open(chosen: Design): Promise<void> {
    const study = client.marketExperiment();
    await resultOf(study.act("create", chosen));
    goTo("host", "study", study.id);
  }

  return (
    <>
      <Card title={t("Run a study")}>
        <Form
          quiet={design !== undefined}
          submit={t("Check and preview")}
          send={async (form) => setDesign(await designIn(form))}
          buttons={design && <MoveButton send={() => open(design)}>{t("Open the study")}</MoveButton>}
        >
          <p className="muted">
            {t(
              "Participants give consent, read your instructions, and are grouped into markets. Their pay is worked out for you.",
            )}
          </p>
          <Field
            label={t("Experiment file")}
            name="file"
            type="file"
            accept=".json"
            hint={t("JSON. Without one you get the sample: reviews alone against warrants.")}
            onChange={() => setDesign(undefined)}
          />
        </Form>
      </Card>
      <Suspense fallback={<Loading />}>{design && <Preview design={design} />}</Suspense>
    </>
  );
}
