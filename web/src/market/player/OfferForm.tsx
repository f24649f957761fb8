import type { ReactNode } from "react";
import type { Sent } from "../../shell/useMove.js";
import { Card } from "../../ui/Card.js";
import { Choice, Choices } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { NumberField } from "../../ui/NumberField.js";
import { t } from "../../ui/text.js";
import type { Producer, SeatProps } from "../documents.js";
import { CHOICE_IS_IN, QUALITIES } from "../wording.js";

const NOTHING = "nothing";

const productOf = (offer: Producer["offer"]): string =>
  offer ? `${offer.quality} ${offer.warrant}` : NOTHING;

export function OfferForm({ market, root, player }: SeatProps<Producer>): ReactNode {
  const { options, offer, askedPrice, hasActed } = player;
  const { round } = root.openStage;
  const { priceRange, treatment, warrantPremium } = root.settings;
  const usualPrice = options.find(({ warrant }) => !warrant)?.price;

  function send(form: Entries): Sent {
    const chosen = options.find((option) => productOf(option) === form.text("product"));
    if (!chosen) return market.act("offer", { round, quality: "none" });
    const { quality, warrant } = chosen;
    return market.act("offer", { round, quality, warrant, price: form.optionalNumber("price") });
  }

  return (
    <Card title={t("What will you make?")}>
      <Form
        submit={hasActed ? t("Change my choice") : t("Confirm")}
        initial={{ price: usualPrice }}
        held={hasActed ? { product: productOf(offer), price: askedPrice ?? usualPrice } : null}
        done={CHOICE_IS_IN}
        send={send}
      >
        {(draft) => (
          <>
            <Choices legend={t("It will be advertised as high quality.")}>
              {options.map((option) => {
                const { warrant, cost, price, affordable } = option;
                const quality = QUALITIES[option.quality];
                return (
                  <Choice
                    key={productOf(option)}
                    type="radio"
                    name="product"
                    value={productOf(option)}
                    label={warrant ? t("{quality}, with a warrant", { quality }) : quality}
                    about={dotted(
                      t("Costs {cost}", { cost }),
                      !priceRange && t("sells for {price}", { price }),
                      !affordable && t("more than your capital"),
                    )}
                    disabled={!affordable}
                    required
                  />
                );
              })}
              <Choice type="radio" name="product" value={NOTHING} label={t("Nothing this round")} required />
            </Choices>
            {priceRange && draft.text("product") !== NOTHING && (
              <NumberField
                label={t("Price")}
                name="price"
                {...priceRange}
                hint={
                  treatment === "warrants"
                    ? t("A warrant adds {warrantPremium}.", { warrantPremium })
                    : undefined
                }
                required
              />
            )}
          </>
        )}
      </Form>
    </Card>
  );
}
