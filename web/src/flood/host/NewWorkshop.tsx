import type { ReactNode } from "react";
import { resultOf } from "../../../../client/common.js";
import { useClient } from "../../backend/session.js";
import { goTo } from "../../shell/route.js";
import { Field, Select } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { NumberField } from "../../ui/NumberField.js";
import { t } from "../../ui/text.js";
import { freeTableName } from "../wording.js";
import type { Listed } from "./scenarios/library.js";

/** The server's own limit, for the field to show. */
const MOST_TABLES = 30;

/** Opens a workshop on one of these scenarios. */
export function NewWorkshop({ scenarios }: { scenarios: readonly Listed[] }): ReactNode {
  const client = useClient();

  async function create(form: Entries): Promise<void> {
    const chosen = scenarios.find(({ id }) => id === form.text("scenario")) ?? scenarios[0];
    if (!chosen) return;
    const tables = Array.from({ length: form.number("tables") }, (_, index) => ({
      name: freeTableName([], index + 1),
    }));
    const workshop = client.floodWorkshop();
    const opened = await resultOf(
      workshop.act("create", { name: form.text("name"), scenario: await chosen.load(), tables }),
    );
    const [first, second] = opened.tables;
    if (!first || second) return goTo("host", "workshop", workshop.id);
    // Until the table has opened, its screen would say that the host has no place there.
    await client.floodTable(first.groupId).view("members", client.uid).until(Boolean);
    goTo("host", "flood", first.groupId);
  }

  return (
    <Form
      submit={t("Open the workshop")}
      initial={{ name: t("Flood workshop"), tables: 1, scenario: scenarios[0]?.id }}
      send={create}
    >
      <Field label={t("Workshop name")} name="name" required />
      {scenarios.length > 1 && (
        <Select
          label={t("Scenario")}
          name="scenario"
          options={scenarios.map(({ id, name }) => [id, name] as const)}
        />
      )}
      <NumberField
        label={t("Tables")}
        name="tables"
        min={1}
        max={MOST_TABLES}
        hint={t("Six to eight players suit a table.")}
        required
      />
    </Form>
  );
}
