import { BadgeCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Sent } from "../../shell/useMove.js";
import { Card } from "../../ui/Card.js";
import { Choice, Choices } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { NumberField } from "../../ui/NumberField.js";
import { t } from "../../ui/text.js";
import type { Producer, SeatProps, Settings } from "../documents.js";
import { advertRule, CHOICE_IS_IN, claimText, coins, QUALITIES } from "../wording.js";

const NOTHING = "nothing";

const productOf = (offer: Producer["offer"]): string =>
  offer
    ? [offer.quality, offer.warrant, offer.advertised, offer.certified]
        .filter((part) => part !== undefined)
        .join(" ")
    : NOTHING;

function Product({
  option,
  settings,
}: {
  option: Producer["options"][number];
  settings: Settings;
}): ReactNode {
  const { warrant, cost, unitCost, price, affordable } = option;
  const quality = QUALITIES[option.quality];
  return (
    <Choice
      type="radio"
      name="product"
      value={productOf(option)}
      after={warrant && <BadgeCheck className="sealed" />}
      label={dotted(
        warrant ? t("{quality}, with a warrant", { quality }) : quality,
        settings.hiddenQuality !== false && claimText(option, settings),
      )}
      about={dotted(
        unitCost === undefined
          ? t("Costs {cost}", { cost: coins(cost) })
          : t("Costs {cost}, and {unitCost} for each further unit", {
              cost: coins(cost),
              unitCost: coins(unitCost),
            }),
        !settings.priceRange && t("sells for {price}", { price: coins(price) }),
        !affordable && t("more than your capital"),
      )}
      disabled={!affordable}
      required
    />
  );
}

export function OfferForm({ market, root, player }: SeatProps<Producer>): ReactNode {
  const { options, offer, askedPrice, hasActed, buyers } = player;
  const { round } = root.openStage;
  const { priceRange, treatment, warrantPremium, maxUnits } = root.settings;
  const usualPrice = options.find(({ warrant }) => !warrant)?.price;
  function send(form: Entries): Sent {
    const chosen = options.find((option) => productOf(option) === form.text("product"));
    if (!chosen) return market.act("offer", { round, quality: "none" });
    const { quality, warrant, advertised, certified } = chosen;
    const terms = { price: form.optionalNumber("price"), units: form.optionalNumber("units") };
    return market.act("offer", { round, quality, warrant, advertised, certified, ...terms });
  }
  return (
    <Card title={t("What will you make?")}>
      <Form
        submit={hasActed ? t("Change my choice") : t("Confirm")}
        initial={{ price: usualPrice }}
        held={
          hasActed
            ? { product: productOf(offer), price: askedPrice ?? usualPrice, units: offer?.units }
            : null
        }
        done={CHOICE_IS_IN}
        atHand
        send={send}
      >
        {(draft) => (
          <>
            <Choices legend={advertRule(root.settings)}>
              {options.map((option) => (
                <Product key={productOf(option)} option={option} settings={root.settings} />
              ))}
              <Choice type="radio" name="product" value={NOTHING} label={t("Nothing this round")} required />
            </Choices>
            {maxUnits && draft.text("product") !== NOTHING && (
              <NumberField
                label={t("Units")}
                name="units"
                min={1}
                max={maxUnits}
                hint={t(
                  "{buyers, plural, one {# buyer} other {# buyers}} can take one each. Unsold units are lost.",
                  { buyers },
                )}
                required
              />
            )}
            {priceRange && draft.text("product") !== NOTHING && (
              <NumberField
                label={t("Price")}
                name="price"
                {...priceRange}
                hint={
                  treatment === "warrants"
                    ? t("A warrant adds {warrantPremium}.", { warrantPremium: coins(warrantPremium) })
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
