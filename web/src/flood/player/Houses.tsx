import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { releasedHouses } from "../../queries.js";
import { Badge, Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { dotted, number, percent } from "../../ui/format.js";
import { Fold, Row, Rows } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { House, Scenario, SeatProps } from "../documents.js";
import { HAZARDS, hazardTitle, houseName, moneyIn, pairText, playerName } from "../wording.js";
import { plotOf } from "../town/plots.js";
import { Town } from "../town/Town.js";

function protectionText(scenario: Scenario, house: House): string {
  const levels = pairText(
    scenario,
    (hazard) =>
      house[`${hazard}BaseProtection`] + house[`${hazard}CommunityDelta`] + house[`${hazard}HouseProtection`],
  );
  return t("Protection: {levels}", { levels });
}

function OwnHouse({ house, scenario, account }: SeatProps & { house: House }): ReactNode {
  const { risk } = account;
  const measures = [...house.measures, ...account.personalMeasures];
  const figures = {
    [t("Value")]: moneyIn(scenario)(house.marketValue),
    [t("Mortgage")]: moneyIn(scenario)(account.mortgageLeft),
    [t("Rating")]: number(house.rating),
  };
  const parts = [
    { name: t("Community"), key: "BaseProtection" },
    { name: t("News"), key: "CommunityDelta" },
    { name: t("House and measures"), key: "HouseDelta" },
  ] as const;
  return (
    <Card
      title={t("Your house: {house} in {community}", {
        house: houseName(scenario, house.code),
        community: house.communityName,
      })}
    >
      <Stats of={{ ...figures, ...(risk && { [t("Risk")]: percent(risk.floodChance) }) }} />
      <Table
        label={t("Your protection")}
        rows={parts}
        columns={[
          { head: t("Protection"), cell: ({ name }) => name },
          ...HAZARDS.map((hazard) => ({
            head: hazardTitle(scenario, hazard),
            cell: ({ key }: (typeof parts)[number]) => number(account[`${hazard}${key}`] ?? 0),
          })),
        ]}
      />
      <Rows empty={t("It has no measures yet.")}>
        {measures.map(({ name, boughtInRound, consumedInRound }, index) => (
          <Row
            key={index}
            title={name}
            about={dotted(
              t("From round {round}", { round: boughtInRound }),
              consumedInRound !== null && t("used up in round {round}", { round: consumedInRound }),
            )}
          />
        ))}
      </Rows>
    </Card>
  );
}

export function Communities({ scenario }: { scenario: Scenario }): ReactNode {
  const described = scenario.communities.filter(({ description }) => description);
  if (described.length === 0) return null;
  return (
    <Card title={t("Where you can live")}>
      <Rows>
        {described.map(({ id, name, description }) => (
          <Row key={id} title={name} about={<span lang={scenario.language}>{description}</span>} />
        ))}
      </Rows>
    </Card>
  );
}

export function Houses(props: SeatProps): ReactNode {
  const { table, group, scenario, account } = props;
  const houses = useList(table.views("houseGroups", releasedHouses));
  const own = houses?.find(({ code }) => code === account.house);
  const others = houses
    ?.filter((house) => house !== own && ["owned", "onMarket"].includes(house.status))
    .toSorted((a, b) => Number(a.owner === null) - Number(b.owner === null));
  return (
    <>
      <Card title={t("Around the table")}>
        <Town
          scenario={scenario}
          plots={[own ?? [], others ?? []].flat().map((house) => plotOf(props, house))}
        />
        <Fold title={t("As a list")}>
          <Rows empty={t("There are no other houses.")}>
            {others?.map((house) => (
              <Row
                key={house.code}
                title={dotted(
                  houseName(scenario, house.code),
                  house.communityName,
                  moneyIn(scenario)(house.marketValue),
                )}
                about={dotted(
                  playerName(group, house.owner),
                  t("Rating {rating}", { rating: house.rating }),
                  protectionText(scenario, house),
                )}
                after={house.status === "onMarket" && <Badge>{t("For sale")}</Badge>}
              />
            ))}
          </Rows>
        </Fold>
      </Card>
      {own && <OwnHouse {...props} house={own} />}
      <Communities scenario={scenario} />
    </>
  );
}
