import { lazy, Suspense, useState, type ReactNode } from "react";
import { resultOf } from "../../../../client/common.js";
import { MARKET_LIMITS, type Design } from "../../../../functions/src/market/index.js";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { goTo, link } from "../../shell/route.js";
import { Card, Columns } from "../../ui/Card.js";
import { Choice, Field, Select } from "../../ui/fields.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form, type Entries } from "../../ui/Form.js";
import { LinkList } from "../../ui/LinkList.js";
import { Loading } from "../../ui/Loading.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { t } from "../../ui/text.js";
import { NewStudy } from "../study/NewStudy.js";
import { progressOf } from "../wording.js";
import { playAgainstBots } from "./bots.js";

const Preview = lazy(() => import("../study/Preview.js"));

const TREATMENTS = { warrants: t("Reviews and warrants"), reputation: t("Reviews only") };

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
    <Form submit={t("Open the market")} send={create}>
      <Field label={t("Market name")} name="name" defaultValue={t("Classroom market")} required />
      <Select label={t("Treatment")} name="treatment" options={TREATMENTS} />
      <div className="pair">
        <NumberField
          label={t("Producers")}
          name="producers"
          min={1}
          max={MARKET_LIMITS.producers}
          defaultValue={3}
          required
        />
        <NumberField
          label={t("Consumers")}
          name="consumers"
          min={1}
          max={MARKET_LIMITS.consumers}
          defaultValue={3}
          required
        />
        <NumberField
          label={t("Rounds")}
          name="rounds"
          min={1}
          max={MARKET_LIMITS.rounds}
          defaultValue={5}
          required
        />
        <NumberField
          label={t("Seconds a stage")}
          name="stageSeconds"
          min={1}
          max={MARKET_LIMITS.seconds}
          defaultValue={90}
          required
        />
      </div>
      <Choice
        type="checkbox"
        name="hostPaced"
        label={t("No clock")}
        about={t("You end each stage yourself.")}
      />
    </Form>
  );
}

export default function Markets(): ReactNode {
  const client = useClient();
  const [previewed, setPreviewed] = useState<Design>();
  const markets = useLive(client.hosted("marketGames"))
    ?.filter(({ data }) => data.experimentId === null)
    .map(({ id, data }) => ({
      href: link("host", "market", id),
      title: data.name,
      about: progressOf(data.openStage, data.settings),
    }));
  const studies = useLive(client.hosted("marketExperiments"))?.map(({ id, data }) => ({
    href: link("host", "study", id),
    title: data.name,
    about: data.open ? t("Open to newcomers") : t("Closed to newcomers"),
  }));
  return (
    <Page
      game="market"
      title={t("Markets")}
      moment={previewed && "preview"}
      lead={t("Every producer claims high quality. Who is telling the truth?")}
    >
      {previewed && (
        <Suspense fallback={<Loading />}>
          <Preview design={previewed} />
          <button className="quiet" onClick={() => setPreviewed(undefined)}>
            {t("Close the preview")}
          </button>
        </Suspense>
      )}
      <Columns>
        <div className="stack">
          <Card title={t("Try it against bots")}>
            <div className="buttons">
              <MoveButton send={() => playAgainstBots(client, "consumer")}>{t("As a consumer")}</MoveButton>
              <MoveButton send={() => playAgainstBots(client, "producer")}>{t("As a producer")}</MoveButton>
            </div>
          </Card>
          <Card title={t("Run a study")}>
            <NewStudy preview={setPreviewed} />
          </Card>
        </div>
        <Card title={t("Host a market")}>
          <NewMarket />
        </Card>
        <LinkList title={t("Your markets")} links={markets} />
        <LinkList title={t("Your studies")} links={studies} />
      </Columns>
    </Page>
  );
}
