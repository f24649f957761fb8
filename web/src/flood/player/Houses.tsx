import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Badge, Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { dotted, number, percent } from "../../ui/format.js";
import { Row, Rows } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import type { House, PlayerRound, SeatProps } from "../documents.js";
import { HAZARDS, nameOf } from "../wording.js";

export function protectionText(house: House): string {
  const levels = HAZARDS.map(({ hazard, name }) => {
    const parts = house[`${hazard}BaseProtection`] + house[`${hazard}CommunityDelta`];
    return `${name.toLowerCase()} ${parts + house[`${hazard}HouseProtection`]}`;
  });
  return `Protection: ${levels.join(", ")}`;
}

function OwnHouse({ house, account }: { house: House; account: PlayerRound }): ReactNode {
  const { risk } = account;
  const measures = [...house.measures, ...account.personalMeasures];
  const figures = { Value: number(house.marketValue), Rating: house.rating };
  return (
    <Card title={`Your house: ${house.code} in ${house.communityName}`}>
      <Stats of={{ ...figures, ...(risk && { "Flood risk": percent(risk.floodChance) }) }} />
      <Table
        label="Your protection"
        rows={HAZARDS}
        columns={[
          { head: "Protection", cell: ({ name }) => name },
          { head: "Community", cell: ({ hazard }) => account[`${hazard}BaseProtection`] },
          { head: "News", cell: ({ hazard }) => number(account[`${hazard}CommunityDelta`] ?? 0) },
          { head: "Measures", cell: ({ hazard }) => account[`${hazard}HouseDelta`] },
        ]}
      />
      <Rows empty="It has no measures yet.">
        {measures.map(({ name, boughtInRound, consumedInRound }, index) => (
          <Row
            key={index}
            title={name}
            about={dotted(
              `From round ${boughtInRound}`,
              consumedInRound !== null && `used up in round ${consumedInRound}`,
            )}
          />
        ))}
      </Rows>
    </Card>
  );
}

export function Houses({ table, group, account }: SeatProps): ReactNode {
  const houses = useList(table.views("houseGroups"));
  const own = houses?.find(({ code }) => code === account.house);
  const others = houses
    ?.filter((house) => house !== own && ["owned", "onMarket"].includes(house.status))
    .toSorted((a, b) => Number(a.owner === null) - Number(b.owner === null));
  return (
    <>
      {own && <OwnHouse house={own} account={account} />}
      <Card title="Around the table">
        <Rows empty="There are no other houses.">
          {others?.map((house) => (
            <Row
              key={house.code}
              title={dotted(house.code, house.communityName, number(house.marketValue))}
              about={dotted(nameOf(group, house.owner), `Rating ${house.rating}`, protectionText(house))}
              after={house.status === "onMarket" && <Badge>For sale</Badge>}
            />
          ))}
        </Rows>
      </Card>
    </>
  );
}
