import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { Form } from "../../ui/Form.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { SeatProps } from "../documents.js";
import { MovingReasons } from "../MovingReasons.js";
import { changeIn, houseName, moneyIn } from "../wording.js";
import { Offers } from "./HouseOffers.js";

export function Selling(props: SeatProps): ReactNode {
  const { table, scenario, account } = props;
  const { round, saleOffer: offer, waitingFor } = account;
  const code = account.house ?? "";
  const house = houseName(scenario, code);
  const amount = (by: number): ReactNode => <Change by={by} format={changeIn(scenario)} />;
  return (
    <>
      <Card title={t("Stay or sell?")}>
        <p>{t("{house} is worth {value}.", { house, value: moneyIn(scenario)(account.salePrice ?? 0) })}</p>
        {waitingFor ? (
          <MoveButton send={() => table.act("stay", { round })}>{t("Stay in {house}", { house })}</MoveButton>
        ) : (
          <p>{t("You are staying, unless you offer to sell after all.")}</p>
        )}
      </Card>
      <Card title={t("If you sell")}>
        {offer && (
          <>
            <Table
              label={t("What a sale brings")}
              rows={[
                { name: t("Price"), amount: offer.price },
                { name: t("Mortgage to pay off"), amount: -offer.mortgageLeft },
              ]}
              columns={[
                { head: t("Item"), cell: (row) => row.name, total: t("You receive") },
                { head: t("Money"), cell: (row) => amount(row.amount), total: amount(offer.proceeds) },
              ]}
            />
            {offer.movePenalty > 0 && (
              <p className="loss">
                {t("Moving costs you {penalty} satisfaction.", { penalty: offer.movePenalty })}
              </p>
            )}
            {!offer.houseOffers.some(({ affordable }) => affordable) && (
              <p className="notice" data-tone="warn">
                {t(
                  "No house that you can afford is for sale now. Unless someone else sells too, you may be left without one, and then rank below those who have one.",
                )}
              </p>
            )}
            {offer.houseOffers.length > 0 && (
              <Fold
                title={t(
                  "On the market: {houses, plural, one {# house} other {# houses}}, {affordable} within your means",
                  {
                    houses: offer.houseOffers.length,
                    affordable: offer.houseOffers.filter(({ affordable }) => affordable).length,
                  },
                )}
              >
                <Offers {...props} offers={offer.houseOffers} />
              </Fold>
            )}
          </>
        )}
        <Form
          quiet
          submit={t("Offer to sell")}
          send={(form) =>
            table.act("sell", {
              round,
              house: code,
              reason: form.optionalText("reason"),
              comment: form.optionalText("comment"),
            })
          }
        >
          <MovingReasons scenario={scenario} required />
        </Form>
        <small>{t("The facilitator must approve a sale.")}</small>
      </Card>
    </>
  );
}
