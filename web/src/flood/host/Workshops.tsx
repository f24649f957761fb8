import type { ReactNode } from "react";
import { resultOf, type FloodWorkshopContract, type Payload } from "../../../../client/index.js";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { goTo, link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Field, Select } from "../../ui/fields.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form, type Entries } from "../../ui/Form.js";
import { count, dotted } from "../../ui/format.js";
import { LinkList } from "../../ui/LinkList.js";
import { Page } from "../../ui/Page.js";

type ScenarioFile = Payload<FloodWorkshopContract, "create">["scenario"];

const SHIPPED = Object.entries(
  import.meta.glob<ScenarioFile>("../../../../seed/flood/scenario-*.json", { import: "default" }),
)
  .map(([path, load]) => ({
    id: path,
    name: `Where We Move, ${path.replace(/.*scenario-|\.json/g, "")}`,
    load,
  }))
  .reverse();

/** Only keeps a slip of the finger from building a huge payload; the server has the real limit. */
const MOST_TABLES = 999;

function NewWorkshop(): ReactNode {
  const client = useClient();
  const stored = useLive(client.hosted("floodScenarios")) ?? [];
  const scenarios = [
    ...SHIPPED,
    ...stored.map(({ id, data }) => ({ id, name: data.name, load: () => Promise.resolve(data.scenario) })),
  ];

  async function create(form: Entries): Promise<void> {
    const chosen = scenarios.find(({ id }) => id === form.text("scenario"));
    const scenario = ((await form.json("file")) ?? (await chosen?.load())) as ScenarioFile;
    const tables = Array.from({ length: form.number("tables") }, () => ({}));
    const workshop = client.floodWorkshop();
    const opened = await resultOf(workshop.act("create", { name: form.text("name"), scenario, tables }));
    const [first, second] = opened.tables;
    if (first && !second) goTo("host", "flood", first.groupId);
    else goTo("host", "workshop", workshop.id);
  }

  return (
    <Form submit="Open the workshop" send={create}>
      <Field label="Workshop name" name="name" defaultValue="Flood workshop" required />
      <Select
        label="Scenario"
        name="scenario"
        options={scenarios.map(({ id, name }) => [id, name] as const)}
      />
      <NumberField label="Tables" name="tables" min={1} max={MOST_TABLES} defaultValue={1} required />

      <Field
        label="Your own scenario file"
        name="file"
        type="file"
        accept=".json"
        hint="Optional JSON. It replaces the scenario chosen above."
      />
    </Form>
  );
}

export default function Workshops(): ReactNode {
  const workshops = useLive(useClient().hosted("floodWorkshops"));
  const links = workshops
    ?.toSorted((a, b) => Number(b.data.createdAt) - Number(a.data.createdAt))
    .map(({ id, data }) => ({
      href: link("host", "workshop", id),
      title: data.name,
      about: dotted(count(data.tables.length, "table"), data.createdAt.toLocaleDateString()),
    }));
  return (
    <Page game="flood" title="Flood workshops" lead="You lead the tables. Players join from their phones.">
      <Card title="New workshop">
        <NewWorkshop />
      </Card>
      <LinkList title="Your workshops" links={links} />
    </Page>
  );
}
