import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Card } from "../../ui/Card.js";
import { dotted, percent, signed } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { PlayerRound, SeatProps } from "../documents.js";
import { moneyIn } from "../wording.js";
import { protectionText } from "./Houses.js";
import { Terms } from "./Terms.js";

type Offer = PlayerRound["houseOffers"][number];

interface OffersProps extends SeatProps {
  readonly offers: readonly Offer[];
  readonly action?: (offer: Offer) => ReactNode;
}

/** Houses on the market, each with what it would mean for this player. */
export function Offers({ table, scenario, offers, action }: OffersProps): ReactNode {
  const houses = useList(table.views("houseGroups"));
  const money = moneyIn(scenario);
  // The offers of a table that an older release wrote last have no instalment or tax yet.
  const amount = (value?: number): ReactNode =>
    value === undefined ? "–" : <span className={value < 0 ? "loss" : undefined}>{money(value)}</span>;
  return (
    <Rows empty={t("No house is on the market. Ask your facilitator.")}>
      {offers
        .toSorted((a, b) => Number(b.affordable) - Number(a.affordable))
        .map((offer) => {
          const {
            house: code,
            downPayment,
            instalment,
            tax,
            moneyLeft,
            satisfaction,
            bonus = 0,
            risk,
          } = offer;
          const house = houses?.find((other) => other.code === code);
          const terms = {
            [t("Pay now")]: amount(downPayment),
            [t("Instalment each round")]: amount(instalment),
            [t("Tax each round")]: amount(tax),
            [t("Left after these")]: amount(moneyLeft),
          };
          return (
            <Row
              key={code}
              title={dotted(code, house?.communityName)}
              about={money(offer.price)}
              after={action?.(offer)}
            >
              <Terms of={terms} />
              <small>
                {dotted(
                  t("Satisfaction {change}", { change: signed(satisfaction + bonus) }),
                  house && protectionText(house),
                  risk && t("{chance} flood risk", { chance: percent(risk.floodChance) }),
                )}
              </small>
            </Row>
          );
        })}
    </Rows>
  );
}

export function HouseOffers(props: SeatProps): ReactNode {
  const { table, account } = props;
  const buy = ({ house, affordable }: Offer): ReactNode => (
    <MoveButton
      small
      label={affordable ? t("Buy {house}", { house }) : t("{house} is too dear", { house })}
      disabled={!affordable}
      send={() => table.act("buy", { round: account.round, house })}
    >
      {affordable ? t("Buy") : t("Too dear")}
    </MoveButton>
  );
  return (
    <Card title={t("Choose a house")}>
      <p className="muted">
        {t("The facilitator approves each purchase. The tax can change when others move in too.")}
      </p>
      <Offers {...props} offers={account.houseOffers} action={buy} />
    </Card>
  );
}
