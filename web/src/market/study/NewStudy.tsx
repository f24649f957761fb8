import type { ReactNode } from "react";
import { resultOf, type MarketExperimentContract, type Payload } from "../../../../client/index.js";
import sample from "../../../../seed/market/reputation-and-warrants.json";
import { useClient } from "../../backend/session.js";
import { goTo } from "../../shell/route.js";
import { Field } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";

type StudyFile = Payload<MarketExperimentContract, "create"> & { readonly game?: string };

export function NewStudy(): ReactNode {
  const client = useClient();
  async function create(form: Entries): Promise<void> {
    const { game, ...design } = ((await form.json("file")) ?? sample) as StudyFile;
    const study = client.marketExperiment();
    await resultOf(study.act("create", design));
    goTo("host", "study", study.id);
  }
  return (
    <Form quiet submit="Open the study" send={create}>
      <p className="muted">
        A lobby groups participants into markets, assigns treatments and works out their pay.
      </p>
      <Field
        label="Experiment file"
        name="file"
        type="file"
        accept=".json"
        hint="JSON. Without one you get the sample: reviews alone against warrants."
      />
    </Form>
  );
}
