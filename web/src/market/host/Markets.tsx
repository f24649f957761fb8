import type { ReactNode } from "react";
import { resultOf } from "../../../../client/index.js";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { goTo, link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Choice, Field, Select } from "../../ui/fields.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form, type Entries } from "../../ui/Form.js";
import { LinkList } from "../../ui/LinkList.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { NewStudy } from "../study/NewStudy.js";
import { progressOf } from "../wording.js";
import { playAgainstBots } from "./bots.js";

const TREATMENTS = { warrants: "Reviews and warrants", reputation: "Reviews only" };

/** Only keeps a slip of the finger from building a huge payload; the server has the real limits. */
const MOST_SEATS = 999;

function NewMarket(): ReactNode {
  const client = useClient();
  async function create(form: Entries): Promise<void> {
    const seats = (name: string): object[] => Array.from({ length: form.number(name) }, () => ({}));
    const market = client.market();
    await resultOf(
      market.act("create", {
        name: form.text("name"),
        producers: seats("producers"),
        consumers: seats("consumers"),
        hostPaced: form.has("hostPaced"),
        settings: {
          treatment: form.oneOf("treatment", ["warrants", "reputation"]),
          rounds: form.number("rounds"),
          stageSeconds: form.number("stageSeconds"),
        },
      }),
    );
    goTo("host", "market", market.id);
  }
  return (
    <Form submit="Open the market" send={create}>
      <Field label="Market name" name="name" defaultValue="Classroom market" required />
      <Select label="Treatment" name="treatment" options={TREATMENTS} />
      <div className="pair">
        <NumberField label="Producers" name="producers" min={1} max={MOST_SEATS} defaultValue={3} required />
        <NumberField label="Consumers" name="consumers" min={1} max={MOST_SEATS} defaultValue={3} required />
        <NumberField label="Rounds" name="rounds" min={1} defaultValue={5} required />
        <NumberField label="Seconds a stage" name="stageSeconds" min={1} defaultValue={90} required />
      </div>
      <Choice type="checkbox" name="hostPaced" label="No clock" about="You end each stage yourself." />
    </Form>
  );
}

export default function Markets(): ReactNode {
  const client = useClient();
  const markets = useLive(client.hosted("marketGames"))
    ?.filter(({ data }) => data.experimentId === null)
    .map(({ id, data }) => ({
      href: link("host", "market", id),
      title: data.name,
      about: progressOf(data.openStage, data.settings.rounds),
    }));
  const studies = useLive(client.hosted("marketExperiments"))?.map(({ id, data }) => ({
    href: link("host", "study", id),
    title: data.name,
    about: data.open ? "Open" : "Closed to newcomers",
  }));
  return (
    <Page game="market" title="Markets" lead="Every producer claims high quality. Who is telling the truth?">
      <Card title="Try it against bots">
        <div className="buttons">
          <MoveButton send={() => playAgainstBots(client, "consumer")}>As a consumer</MoveButton>
          <MoveButton send={() => playAgainstBots(client, "producer")}>As a producer</MoveButton>
        </div>
      </Card>
      <Card title="Host a market">
        <NewMarket />
      </Card>
      <Card title="Run a study">
        <NewStudy />
      </Card>
      <LinkList title="Your markets" links={markets} />
      <LinkList title="Your studies" links={studies} />
    </Page>
  );
}
