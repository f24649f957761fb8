import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { releasedHouses } from "../../queries.js";
import { Card } from "../../ui/Card.js";
import { percent } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { number, t } from "../../ui/text.js";
import type { House, PlayerRound, SeatProps } from "../documents.js";
import { HAZARDS, hazardTitle, houseName, moneyIn } from "../wording.js";
import { Change } from "../../ui/figures.js";
import { Loading } from "../../ui/Loading.js";
import { Table } from "../../ui/Table.js";
import { useKept } from "../../ui/useKept.js";
import { plotOf, shortMoney } from "../town/plots.js";
import { Town } from "../town/Town.js";

type Offer = PlayerRound["houseOffers"][number];

interface OffersProps extends SeatProps {
  readonly offers: readonly Offer[];
  readonly action?: (offer: Offer) => ReactNode;
}

const MOST_COMPARED = 3;

function Comparison({
  scenario,
  offers,
  action,
  houses,
}: OffersProps & { houses: readonly House[] }): ReactNode {
  const money = moneyIn(scenario);
  const amount = (value: number): ReactNode => (
    <span className={value < 0 ? "loss" : undefined}>{money(value)}</span>
  );
  const protection = ({ house: code }: Offer, hazard: (typeof HAZARDS)[number]): ReactNode => {
    const house = houses.find((one) => one.code === code);
    return (
      house &&
      number(
        house[`${hazard}BaseProtection`] +
          house[`${hazard}CommunityDelta`] +
          house[`${hazard}HouseProtection`],
      )
    );
  };
  const rows: [string, (offer: Offer) => ReactNode][] = [
    [t("Price"), ({ price }) => money(price)],
    [t("Satisfaction"), ({ satisfaction, bonus }) => <Change by={satisfaction + bonus} />],
    ...HAZARDS.map((hazard): (typeof rows)[number] => [
      t("{hazard} protection", { hazard: hazardTitle(scenario, hazard) }),
      (offer) => protection(offer, hazard),
    ]),
    [t("Pay now"), ({ downPayment }) => amount(downPayment)],
    [t("Instalment each round"), ({ instalment }) => amount(instalment)],
    [t("Tax each round"), ({ tax }) => amount(tax)],
    [t("Left after these"), ({ moneyLeft }) => amount(moneyLeft)],
  ];
  if (offers.some(({ risk }) => risk))
    rows.splice(2, 0, [t("Risk"), ({ risk }) => risk && percent(risk.floodChance)]);
  return (
    <>
      <Table
        label={t("Houses compared")}
        rows={rows}
        columns={[
          { head: t("House"), cell: ([name]) => name },
          ...offers.map((offer) => ({
            head: houseName(scenario, offer.house),
            cell: ([, of]: (typeof rows)[number]) => of(offer),
          })),
        ]}
      />
      {action && <div className="buttons at-hand">{offers.map(action)}</div>}
    </>
  );
}

/** The town, in which a tap adds a house to those that are compared, each with what it would mean for this player. */
export function Offers(props: OffersProps): ReactNode {
  const { table, scenario, account, offers } = props;
  const houses = useList(table.views("houseGroups", releasedHouses));
  const [chosen, setChosen] = useKept<string[]>(`${table.id} compared ${account.round}`, []);
  if (offers.length === 0)
    return <p className="muted">{t("No house is on the market. Ask your facilitator.")}</p>;
  if (!houses) return <Loading />;
  const offerFor = (code: string): Offer | undefined => offers.find(({ house }) => house === code);
  const plots = houses
    .filter(({ code, owner }) => owner !== null || offerFor(code))
    .map((house) => {
      const offer = offerFor(house.code);
      return {
        ...plotOf(props, house),
        price: offer && shortMoney(scenario, offer.price),
        isOutOfReach: offer?.affordable === false,
      };
    });
  const toggle = (code: string): void =>
    setChosen(
      chosen.includes(code) ? chosen.filter((one) => one !== code) : [...chosen, code].slice(-MOST_COMPARED),
    );
  const compared = chosen.flatMap((code) => offerFor(code) ?? []);
  return (
    <>
      <small>{t("Tap up to three houses to compare them. Faded ones are too dear.")}</small>
      <Town scenario={scenario} plots={plots} choice={{ chosen, toggle }} />
      {compared.length > 0 && <Comparison {...props} offers={compared} houses={houses} />}
    </>
  );
}

export function HouseOffers(props: SeatProps): ReactNode {
  const { table, scenario, account } = props;
  const buy = ({ house, affordable }: Offer): ReactNode => (
    <MoveButton
      key={house}
      small
      disabled={!affordable}
      send={() => table.act("buy", { round: account.round, house })}
    >
      {affordable
        ? t("Buy {house}", { house: houseName(scenario, house) })
        : t("{house} is too dear", { house: houseName(scenario, house) })}
    </MoveButton>
  );
  return (
    <Card title={t("Choose a house")}>
      <Offers {...props} offers={account.houseOffers} action={buy} />
      <small>
        {t("The facilitator approves each purchase. The tax can change when others move in too.")}
      </small>
    </Card>
  );
}
