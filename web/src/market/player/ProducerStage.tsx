import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { ofSeat } from "../../queries.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { count, words } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import type { Producer, ProducerRound, SeatProps } from "../documents.js";
import { OfferForm } from "./OfferForm.js";
import { FinalScore, RoundScore } from "./Scores.js";

function Product({ record, hasSold }: { record: ProducerRound; hasSold: boolean }): ReactNode {
  const { productQuality, warrant, price, sold, claims } = record;
  if (!productQuality) return <p>You made nothing this round.</p>;
  const [won, lost] = claims;
  const figures = { Quality: words(productQuality), Warrant: warrant ? "Yes" : "No", Price: price };
  return (
    <>
      <Stats of={hasSold ? { ...figures, Sold: sold.length } : figures} />
      {won > 0 && <p className="gain">Your warrant stood up to {count(won, "challenge")}.</p>}
      {lost > 0 && <p className="loss">You lost {count(lost, "challenge")}.</p>}
    </>
  );
}

function Rebranding({ market, root, player }: SeatProps<Producer>): ReactNode {
  const { round } = root.openStage;
  const choose = (changedBrand: boolean) => () => market.act("rebrand", { round, changedBrand });
  return (
    <Card title="Keep your brand?">
      <p>
        {player.changedBrand
          ? "You will start the next round under a new name, without reviews."
          : `A new name wipes the reviews of ${player.brandName}, good and bad.`}
      </p>
      <div className="buttons">
        <MoveButton send={choose(false)}>Keep my brand</MoveButton>
        <MoveButton quiet send={choose(true)}>
          Change name
        </MoveButton>
      </div>
    </Card>
  );
}

export function ProducerStage(props: SeatProps<Producer>): ReactNode {
  const { market, root, player } = props;
  const { name: stage, round } = root.openStage;
  const records = useList(market.views("producerRounds", ofSeat(player.seat))) ?? [];
  const record = records.find((other) => other.round === round);
  if (stage === "Finished") return <FinalScore {...props} records={records} />;
  if (player.task === "offer") return <OfferForm {...props} />;
  if (!record) return null;
  return (
    <>
      <Card title={stage === "Results" ? "Your round" : "Your product"}>
        <Product record={record} hasSold={stage !== "ConsumerChoice"} />
        {stage === "Results" && <RoundScore record={record} />}
      </Card>
      {player.task === "rebrand" && <Rebranding {...props} />}
    </>
  );
}
