import type { ReactNode } from "react";
import type { Sent } from "../../shell/useMove.js";
import { Badge, Card } from "../../ui/Card.js";
import { Choice, Choices } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { t } from "../../ui/text.js";
import type { Consumer, ConsumerRound, Purchase, SeatProps, Settings } from "../documents.js";
import { CHOICE_IS_IN, coins, pointsText, QUALITIES, warrantedReviewRule } from "../wording.js";
import { OpenedBox } from "../Brand.js";

const RATINGS = [
  { rating: 1, label: t("Good") },
  { rating: -1, label: t("Bad") },
  { rating: null, label: t("No review") },
] as const;

const ratingField = (brandId: string): string => `rating:${brandId}`;

export function SoldOut({ record: { soldOut } }: { record: ConsumerRound }): ReactNode {
  const count = soldOut?.length;
  return (
    count && (
      <p className="notice" data-tone="warn">
        {t(
          "{count, plural, one {# item in your cart was} other {# items in your cart were}} sold out, and cost you nothing. A draw decided who got the units.",
          { count },
        )}
      </p>
    )
  );
}

function Judgement({ settings, purchase }: { settings: Settings; purchase: Purchase }): ReactNode {
  const { brandId, brandName, quality, warrant, price, value } = purchase;
  const { challengeReward, challengeCost, ratings = true } = settings;
  const legend = (
    <span className="line">
      <OpenedBox isHigh={quality === "high"} />
      <span className="words">
        {brandName} <Badge tone={quality === "high" ? "good" : "bad"}>{QUALITIES[quality]}</Badge>
        <small>
          {t("You paid {price}, and it is worth {value}.", { price: coins(price), value: pointsText(value) })}
        </small>
        {warrant && ratings && <small>{warrantedReviewRule(settings)}</small>}
      </span>
    </span>
  );
  return (
    <Choices legend={legend} across>
      {ratings &&
        RATINGS.map(({ rating, label }) => (
          <Choice key={label} type="radio" name={ratingField(brandId)} value={String(rating)} label={label} />
        ))}
      {warrant && (
        <Choice
          type="checkbox"
          name="challenged"
          value={brandId}
          label={t("Challenge the warrant")}
          about={t("Win {challengeReward} if the quality is low, or lose {challengeCost}.", {
            challengeReward: coins(challengeReward),
            challengeCost: coins(challengeCost),
          })}
        />
      )}
    </Choices>
  );
}

export function FeedbackForm(props: SeatProps<Consumer> & { record: ConsumerRound }): ReactNode {
  const { market, root, player, record } = props;
  const { wallet, challenged, consumerReviews, hasActed } = player;
  const { challengeCost } = root.settings;
  const ratings = Object.fromEntries(
    record.purchases.map(({ brandId }) => [ratingField(brandId), String(consumerReviews[brandId] ?? null)]),
  );

  function send(form: Entries): Sent {
    const items = record.purchases.map(({ brandId }) => ({
      brandId,
      rating:
        RATINGS.find(({ rating }) => String(rating) === form.text(ratingField(brandId)))?.rating ?? null,
      challenge: form.all("challenged").includes(brandId),
    }));
    return market.act("feedback", { round: record.round, items });
  }

  return (
    <Card title={t("Now you know the truth")}>
      <SoldOut record={record} />
      <Form
        submit={hasActed ? t("Change my feedback") : t("Send feedback")}
        initial={ratings}
        held={hasActed ? { ...ratings, challenged } : null}
        done={CHOICE_IS_IN}
        atHand
        send={send}
      >
        {(draft) => (
          <>
            {record.purchases.map((purchase) => (
              <Judgement key={purchase.brandId} settings={root.settings} purchase={purchase} />
            ))}
            {record.purchases.some(({ warrant }) => warrant) && (
              <p
                aria-live="polite"
                className={draft.all("challenged").length * challengeCost > wallet ? "loss" : "muted"}
              >
                {t(
                  "Each challenge needs {challengeCost} in your wallet, even one that you will win. You have {wallet}.",
                  { challengeCost: coins(challengeCost), wallet: coins(wallet) },
                )}
              </p>
            )}
          </>
        )}
      </Form>
    </Card>
  );
}
