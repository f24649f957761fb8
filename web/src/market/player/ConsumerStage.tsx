import type { ReactNode } from "react";
import { useList, useLive } from "../../backend/useLive.js";
import { ofSeat } from "../../queries.js";
import { Basket } from "../../ui/Basket.js";
import { Badge, Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { dotted } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { Consumer, ConsumerRound, SeatProps } from "../documents.js";
import { CHOICE_IS_IN, QUALITIES, reviewsText } from "../wording.js";
import { FeedbackForm } from "./FeedbackForm.js";
import { FinalScore, RoundScore } from "./Scores.js";

/** The server names an outcome from the producer's side. */
const OUTCOMES = {
  "Challenge Lost": <Badge tone="good">{t("You won your challenge")}</Badge>,
  "Challenge Won": <Badge tone="bad">{t("You lost your challenge")}</Badge>,
  "N/A": null,
};

function Shop({ market, root, player }: SeatProps<Consumer>): ReactNode {
  const { round } = root.openStage;
  const shelf = useLive(market.view("listings", round));
  if (!shelf) return <Loading />;
  const items = shelf.listings.map(({ brandId, brandName, warrant, price, reviews }) => ({
    id: brandId,
    name: (
      <>
        {brandName} {warrant && <Badge>{t("Warranted")}</Badge>}
      </>
    ),
    about: reviewsText(reviews),
    price,
    chosen: player.cart.includes(brandId),
  }));
  const caution = (brandIds: string[], left: number): string | undefined => {
    const warranted = shelf.listings.filter(({ brandId, warrant }) => warrant && brandIds.includes(brandId));
    const fees = warranted.length * root.settings.challengeCost;
    if (fees <= left) return undefined;
    return t(
      "To challenge {count, plural, one {this warrant} other {all # warrants}} you would need {fees} left in your wallet.",
      { count: warranted.length, fees },
    );
  };
  return (
    <Card title={t("What will you buy?")}>
      <Basket
        legend={t("Each claims to be of high quality.")}
        items={items}
        budget={player.wallet}
        isSent={player.hasActed}
        done={CHOICE_IS_IN}
        caution={caution}
        send={(brandIds) => market.act("cart", { round, brandIds })}
      />
    </Card>
  );
}

function Results({ record }: { record: ConsumerRound }): ReactNode {
  return (
    <Card title={t("Your round")}>
      <Rows empty={t("You bought nothing.")}>
        {record.purchases.map((purchase) => (
          <Row
            key={purchase.brandId}
            title={
              <>
                {purchase.brandName} {purchase.outcome && OUTCOMES[purchase.outcome]}
              </>
            }
            about={dotted(
              QUALITIES[purchase.quality],
              t("paid {price} · worth {value}", { price: purchase.price, value: purchase.value }),
            )}
            after={
              <span className="figure">
                <Change by={purchase.score ?? 0} />
              </span>
            }
          />
        ))}
      </Rows>
      <RoundScore record={record} />
    </Card>
  );
}

export function ConsumerStage(props: SeatProps<Consumer>): ReactNode {
  const { market, root, player } = props;
  const { name: stage, round } = root.openStage;
  const records = useList(market.views("consumerRounds", ofSeat(player.seat)));
  const record = records?.find((other) => other.round === round);
  if (stage === "Finished") return records ? <FinalScore {...props} records={records} /> : <Loading />;
  if (player.task === "cart") return <Shop {...props} />;
  if (player.task === "feedback") return record ? <FeedbackForm {...props} record={record} /> : <Loading />;
  return stage === "Results" && record && <Results record={record} />;
}
