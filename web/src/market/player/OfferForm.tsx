import type { ReactNode } from "react";
import type { Sent } from "../../shell/useMove.js";
import { Card } from "../../ui/Card.js";
import { Choice, Choices } from "../../ui/fields.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form, type Entries } from "../../ui/Form.js";
import { dotted, words } from "../../ui/format.js";
import type { Producer, SeatProps } from "../documents.js";

export function OfferForm({
  market,
  root,
  player: { options, offer, hasActed },
}: SeatProps<Producer>): ReactNode {
  const { round } = root.openStage;
  const { priceRange } = root.settings;

  function send(form: Entries): Sent {
    const chosen = options[form.number("product")];
    if (!chosen) return market.act("offer", { round, quality: "none" });
    const { quality, warrant } = chosen;
    return market.act("offer", { round, quality, warrant, price: form.optionalNumber("price") });
  }

  return (
    <Card title="What will you make?">
      <Form submit={hasActed ? "Change my choice" : "Confirm"} send={send}>
        <Choices legend="It will be advertised as high quality.">
          {options.map(({ quality, warrant, cost, price, affordable }, index) => (
            <Choice
              key={index}
              type="radio"
              name="product"
              value={index}
              label={`${words(quality)} quality${warrant ? ", with a warrant" : ""}`}
              about={dotted(
                `Costs ${cost}`,
                !priceRange && `sells for ${price}`,
                !affordable && "more than your capital",
              )}
              defaultChecked={offer?.quality === quality && offer.warrant === warrant}
              disabled={!affordable}
              required
            />
          ))}
          <Choice
            type="radio"
            name="product"
            value="none"
            label="Nothing this round"
            defaultChecked={hasActed && !offer}
          />
        </Choices>
        {priceRange && (
          <NumberField
            label="Price"
            name="price"
            {...priceRange}
            hint={`From ${priceRange.min} to ${priceRange.max}, before any warrant’s premium.`}
            defaultValue={options[0]?.price}
          />
        )}
      </Form>
    </Card>
  );
}
