import type { ReactNode } from "react";
import type { Sent } from "../../shell/useMove.js";
import { Badge, Card } from "../../ui/Card.js";
import { Choice, Choices } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { words } from "../../ui/format.js";
import type { Consumer, ConsumerRound, SeatProps } from "../documents.js";

type Purchase = ConsumerRound["purchases"][number];

const RATINGS = [
  { rating: 1, label: "Good" },
  { rating: -1, label: "Bad" },
  { rating: null, label: "No review" },
] as const;

function Judgement({ root, player, purchase }: SeatProps<Consumer> & { purchase: Purchase }): ReactNode {
  const { brandId, brandName, quality, warrant, price, value } = purchase;
  const { challengeReward, challengeCost } = root.settings;
  const legend = (
    <>
      {brandName} <Badge tone={quality === "high" ? "good" : "bad"}>{words(quality)} quality</Badge>
      <small>
        You paid {price}, and it is worth {value}.
      </small>
    </>
  );
  return (
    <Choices legend={legend} across>
      {RATINGS.map(({ rating, label }) => (
        <Choice
          key={label}
          type="radio"
          name={`rating:${brandId}`}
          value={label}
          label={label}
          defaultChecked={(player.consumerReviews[brandId] ?? null) === rating}
        />
      ))}
      {warrant && (
        <Choice
          type="checkbox"
          name="challenge"
          value={brandId}
          label="Challenge the warrant"
          about={`Win ${challengeReward} if the quality is low, or lose ${challengeCost}.`}
          defaultChecked={player.challenged.includes(brandId)}
        />
      )}
    </Choices>
  );
}

export function FeedbackForm({
  record,
  ...props
}: SeatProps<Consumer> & { record: ConsumerRound }): ReactNode {
  function send(form: Entries): Sent {
    const items = record.purchases.map(({ brandId }) => ({
      brandId,
      rating: RATINGS.find(({ label }) => label === form.text(`rating:${brandId}`))?.rating ?? null,
      challenge: form.all("challenge").includes(brandId),
    }));
    return props.market.act("feedback", { round: record.round, items });
  }
  return (
    <Card title="Now you know the truth">
      <Form submit={props.player.hasActed ? "Change my feedback" : "Send feedback"} send={send}>
        {record.purchases.map((purchase) => (
          <Judgement key={purchase.brandId} {...props} purchase={purchase} />
        ))}
      </Form>
    </Card>
  );
}
