import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { ofSeat } from "../../queries.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { number } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import { Waiting } from "../../ui/Waiting.js";
import type { Producer, ProducerRound, SeatProps, Settings } from "../documents.js";
import { claimText, coins, QUALITIES } from "../wording.js";
import { OfferForm } from "./OfferForm.js";
import { FinalScore, RoundScore } from "./Scores.js";

function Product({
  record,
  hasSold,
  settings,
}: {
  record: ProducerRound;
  hasSold: boolean;
  settings: Settings;
}): ReactNode {
  const { productQuality, warrant, price, sold, claims, units } = record;
  if (!productQuality) return <p>{t("You made nothing this round.")}</p>;
  const [won, lost] = claims;
  const figures = {
    [t("Product")]: QUALITIES[productQuality],
    ...(settings.treatment === "warrants" && { [t("Warrant")]: warrant ? t("Yes") : t("No") }),
    ...(units && { [t("Units")]: number(units) }),
    [t("Price")]: coins(price ?? 0),
  };
  return (
    <>
      <Stats of={hasSold ? { ...figures, [t("Sold")]: sold.length } : figures} />
      {claimText(record, settings) && <p className="muted">{claimText(record, settings)}</p>}
      {won > 0 && (
        <p className="gain">
          {t("Your warrant stood up to {won, plural, one {# challenge} other {# challenges}}.", { won })}
        </p>
      )}
      {lost > 0 && (
        <p className="loss">
          {t("You lost {lost, plural, one {# challenge} other {# challenges}}.", { lost })}
        </p>
      )}
    </>
  );
}

function Rebranding({ market, root, player }: SeatProps<Producer>): ReactNode {
  const { round } = root.openStage;
  const choose = (changedBrand: boolean) => () => market.act("rebrand", { round, changedBrand });
  return (
    <Card title={t("Keep your brand?")}>
      {root.settings.ratings !== false && (
        <p>{t("A new name wipes the reviews of {brand}, good and bad.", { brand: player.brandName })}</p>
      )}
      <div className="buttons">
        <MoveButton quiet send={choose(false)}>
          {t("Keep my brand")}
        </MoveButton>
        <MoveButton quiet send={choose(true)}>
          {t("Change name")}
        </MoveButton>
      </div>
      {player.hasActed && (
        <Waiting>
          {player.changedBrand
            ? t("You will start the next round under a new name, without reviews.")
            : t("You keep your brand.")}
        </Waiting>
      )}
    </Card>
  );
}

export function ProducerStage(props: SeatProps<Producer>): ReactNode {
  const { market, root, player } = props;
  const { name: stage, round } = root.openStage;
  const records = useList(market.views("producerRounds", ofSeat(player.seat)));
  const record = records?.find((other) => other.round === round);
  if (stage === "Finished") return records ? <FinalScore {...props} records={records} /> : <Loading />;
  if (player.task === "offer") return <OfferForm {...props} />;
  if (!record) return null;
  return (
    <>
      {player.task === "rebrand" && <Rebranding {...props} />}
      <Card title={stage === "Results" ? t("Your round") : t("Your product")}>
        <Product record={record} settings={root.settings} hasSold={stage !== "ConsumerChoice"} />
        {stage === "Results" && <RoundScore record={record} />}
      </Card>
    </>
  );
}
