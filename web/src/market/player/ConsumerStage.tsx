import { Gavel } from "lucide-react";
import type { ReactNode } from "react";
import { useList, useLive } from "../../backend/useLive.js";
import { ofSeat } from "../../queries.js";
import { Basket } from "../../ui/Basket.js";
import { Badge, Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { dotted, list } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { Consumer, ConsumerRound, SeatProps } from "../documents.js";
import { advertRule, CHOICE_IS_IN, coins, pointsText, QUALITIES } from "../wording.js";
import { FeedbackForm, SoldOut } from "./FeedbackForm.js";
import { FinalScore, RoundScore } from "./Scores.js";
import { useQueued } from "../../backend/useQueued.js";
import { Moment } from "../../ui/Moment.js";
import { BrandMark } from "../Brand.js";
import { listed } from "../Listed.js";

/** The server names an outcome from the producer's side. */
const OUTCOMES = {
  "Challenge Lost": <Badge tone="good">{t("You won your challenge")}</Badge>,
  "Challenge Won": <Badge tone="bad">{t("You lost your challenge")}</Badge>,
  "N/A": null,
};

function Shop({ market, root, player, record }: SeatProps<Consumer> & { record?: ConsumerRound }): ReactNode {
  const { round } = root.openStage;
  const shelf = useLive(market.view("listings", round));
  const queued = useQueued<{ brandIds: string[] }>(market, "cart", { round });
  const listings = record?.listings ?? shelf?.listings;
  if (!listings) return <Loading />;
  const items = listings.map((listing) => ({
    id: listing.brandId,
    ...listed(listing, root.settings),
    price: listing.price,
    chosen: player.cart.includes(listing.brandId),
  }));
  const caution = (brandIds: string[], left: number): string | undefined => {
    const warranted = listings.filter(({ brandId, warrant }) => warrant && brandIds.includes(brandId));
    const fees = warranted.length * root.settings.challengeCost;
    if (fees <= left) return undefined;
    return t(
      "To challenge {count, plural, one {this warrant} other {all # warrants}} you would need {fees} left in your wallet.",
      { count: warranted.length, fees: coins(fees) },
    );
  };
  return (
    <Card title={t("What will you buy?")}>
      <Basket
        legend={advertRule(root.settings)}
        items={items}
        budget={player.wallet}
        money={coins}
        keptAs={`${market.id} ${player.seat} cart ${round}`}
        queued={queued?.brandIds}
        isSent={player.hasActed}
        done={CHOICE_IS_IN}
        caution={caution}
        send={(brandIds) => market.act("cart", { round, brandIds })}
      />
    </Card>
  );
}

function Results({ record }: { record: ConsumerRound }): ReactNode {
  const won = record.purchases
    .filter(({ outcome }) => outcome === "Challenge Lost")
    .map(({ brandName }) => brandName);
  const lost = record.purchases
    .filter(({ outcome }) => outcome === "Challenge Won")
    .map(({ brandName }) => brandName);
  return (
    <>
      {won.length > 0 && (
        <Moment icon={Gavel} cheers title={t("You caught {brands} out", { brands: list(won) })} />
      )}
      {lost.length > 0 && (
        <Moment icon={Gavel} title={t("The warrant of {brands} held", { brands: list(lost) })} />
      )}
      <Card title={t("Your round")}>
        <Rows empty={t("You bought nothing.")}>
          {record.purchases.map((purchase) => (
            <Row
              key={purchase.brandId}
              before={<BrandMark name={purchase.brandName} />}
              title={
                <>
                  {purchase.brandName} {purchase.outcome && OUTCOMES[purchase.outcome]}
                </>
              }
              about={dotted(
                QUALITIES[purchase.quality],
                t("paid {price} · worth {value}", {
                  price: coins(purchase.price),
                  value: pointsText(purchase.value),
                }),
              )}
              after={
                <span className="figure">
                  <Change by={purchase.score ?? 0} />
                </span>
              }
            />
          ))}
        </Rows>
        <SoldOut record={record} />
        <RoundScore record={record} />
      </Card>
    </>
  );
}

export function ConsumerStage(props: SeatProps<Consumer>): ReactNode {
  const { market, root, player } = props;
  const { name: stage, round } = root.openStage;
  const records = useList(market.views("consumerRounds", ofSeat(player.seat)));
  const record = records?.find((other) => other.round === round);
  if (stage === "Finished") return records ? <FinalScore {...props} records={records} /> : <Loading />;
  if (player.task === "cart") return <Shop {...props} record={record} />;
  if (player.task === "feedback") return record ? <FeedbackForm {...props} record={record} /> : <Loading />;
  return stage === "Results" && record && <Results record={record} />;
}
