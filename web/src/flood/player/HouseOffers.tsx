import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Card } from "../../ui/Card.js";
import { dotted, number, percent, signed } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Row, Rows } from "../../ui/Rows.js";
import type { SeatProps } from "../documents.js";
import { protectionText } from "./Houses.js";

export function HouseOffers({ table, account: { round, houseOffers } }: SeatProps): ReactNode {
  const houses = useList(table.views("houseGroups"));
  const offers = houseOffers.toSorted((a, b) => Number(b.affordable) - Number(a.affordable));
  return (
    <Card title="Choose a house">
      <Rows empty="No house is on the market. Ask your facilitator.">
        {offers.map(({ house: code, price, downPayment, satisfaction, affordable, risk }) => {
          const house = houses?.find((other) => other.code === code);
          const terms = dotted(`Pay ${number(downPayment)} now`, `Satisfaction ${signed(satisfaction)}`);
          const safety = dotted(
            house && protectionText(house),
            risk && `${percent(risk.floodChance)} flood risk`,
          );
          return (
            <Row
              key={code}
              title={dotted(code, house?.communityName)}
              about={
                <>
                  {terms}
                  <br />
                  {safety}
                </>
              }
              after={
                <span className="figure priced">
                  {number(price)}
                  <MoveButton
                    small
                    label={affordable ? `Buy ${code}` : `${code} is too dear`}
                    disabled={!affordable}
                    send={() => table.act("buy", { round, house: code })}
                  >
                    {affordable ? "Buy" : "Too dear"}
                  </MoveButton>
                </span>
              }
            />
          );
        })}
      </Rows>
    </Card>
  );
}
