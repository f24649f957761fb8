import { useState, type ReactNode } from "react";
import { resultOf } from "../../../../client/common.js";
import { readExperimentFile, type Design } from "../../../../functions/src/market/index.js";
import sample from "../../../../seed/market/whole-study.json";
import { useClient } from "../../backend/session.js";
import { goTo } from "../../shell/route.js";
import { Field } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { FieldError } from "../../ui/problems.js";
import { readJson } from "../../ui/readJson.js";
import { t } from "../../ui/text.js";
import { toldProblem } from "../../ui/toldProblem.js";
import "./phrases.js";

const PROBLEMS_SHOWN = 5;

async function designIn(file: File | undefined): Promise<Design> {
  const design = readExperimentFile(file ? await readJson(file) : sample);
  if (design.ok) return design.value;
  const heading = t("This file has {count, plural, one {# problem} other {# problems}}:", {
    count: design.problems.length,
  });
  throw new FieldError(
    "file",
    [heading, ...design.problems.slice(0, PROBLEMS_SHOWN).map(toldProblem)].join("\n"),
  );
}

/** A design cannot change once its study is open, so it can be previewed first. */
export function NewStudy({ preview }: { preview: (design: Design | undefined) => void }): ReactNode {
  const client = useClient();
  const [file, setFile] = useState<File>();

  async function open(): Promise<void> {
    const study = client.marketExperiment();
    await resultOf(study.act("create", await designIn(file)));
    goTo("host", "study", study.id);
  }

  return (
    <Form
      submit={t("Open the study")}
      send={open}
      buttons={
        <MoveButton quiet send={() => designIn(file).then(preview)}>
          {t("Check and preview")}
        </MoveButton>
      }
    >
      <p className="muted">
        {t(
          "Participants give consent, read your instructions, and are grouped into markets. Their pay is worked out for you.",
        )}
      </p>
      <Field
        label={t("Study file")}
        name="file"
        type="file"
        accept=".json"
        hint={t("JSON. Without one you get the sample: reviews alone against warrants.")}
        onChange={({ target }) => {
          setFile(target.files?.[0]);
          preview(undefined);
        }}
      />
    </Form>
  );
}
