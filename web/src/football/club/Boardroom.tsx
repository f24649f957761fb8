import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Change, Stats } from "../../ui/figures.js";
import { Form } from "../../ui/Form.js";
import { dotted, list, number } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { NumberField } from "../../ui/NumberField.js";
import { Fold, FoldedRow, Row, Rows } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { Sent } from "../../shell/useMove.js";
import type { Club, ClubProps, Finances } from "../documents.js";
import { Paged } from "../Paged.js";
import { latestPapers } from "../queries.js";
import { dateText, points, pounds } from "../wording.js";
import { told } from "../../ui/told.js";

type Lines = Finances["weekly"];
type Coach = Club["coaches"][number];

const KINDS: Record<Lines[number]["kind"], string> = {
  capital: t("Capital"),
  gate: t("Gate money"),
  sponsorship: t("Sponsorship"),
  wages: t("Wages"),
  "fee-paid": t("Fee paid"),
  "fee-received": t("Fee received"),
  release: t("Pay-off"),
  dividend: t("Dividend"),
  prize: t("Prize money"),
  staff: t("Staff"),
  stadium: t("Stadium"),
};

const FOCUSES: Record<Coach["focus"], string> = {
  goalkeeping: t("goalkeeping"),
  defending: t("defending"),
  midfield: t("midfield"),
  attacking: t("attacking"),
  fitness: t("fitness"),
};

const postOf = ({ level, focus }: Coach): string =>
  level === "youth"
    ? t("Youth coach, {focus}", { focus: FOCUSES[focus] })
    : t("Senior coach, {focus}", { focus: FOCUSES[focus] });

const totalOf = (lines: Lines): number => lines.reduce((sum, { amount }) => sum + amount, 0);
const change = (by: number): ReactNode => <Change by={by} format={() => (by > 0 ? "+" : "") + pounds(by)} />;

function LinesTable({ label, lines }: { label: string; lines: Lines }): ReactNode {
  const name = ({ kind, about }: Lines[number]): ReactNode => (
    <>
      {KINDS[kind]}
      <small>{told(about)}</small>
    </>
  );
  return (
    <Table
      label={label}
      rows={lines}
      columns={[
        { head: label, cell: name, total: t("In all") },
        { head: t("Amount"), cell: ({ amount }) => change(amount), total: change(totalOf(lines)) },
      ]}
    />
  );
}

interface HireProps {
  readonly post: string;
  readonly offer: { readonly ability: number; readonly price: number };
  readonly cash: number;
  /** What else it means. */
  readonly effect: string;
  readonly send: () => Sent;
}

function Hire({ post, offer: { ability, price }, cash, effect, send }: HireProps): ReactNode {
  const terms = { post, ability, price: pounds(price), left: pounds(cash - price) };
  if (price > cash)
    return <small>{t("Ability {ability} would cost {price}, more than you have.", terms)}</small>;
  const confirm = {
    title: t("{post}: hire one of ability {ability}?", terms),
    body: `${t("You pay {price} once, which leaves {left}.", terms)} ${effect}`,
    yes: t("Hire him"),
  };
  return (
    <MoveButton quiet small confirm={confirm} done={t("He has joined your staff.")} send={send}>
      {t("Hire ability {ability} for {price}", terms)}
    </MoveButton>
  );
}

function Staff({ world, club: { coaches, scouts }, finances: { cash }, shop }: ShopProps): ReactNode {
  const scout = shop?.scout;
  return (
    <Card title={t("Staff")}>
      <Fold title={t("Coaches")}>
        <p>{t("Under better coaches, players grow faster and decline more slowly.")}</p>
        <Rows>
          {coaches.map((coach) => {
            const { name, level, focus, ability } = coach;
            const offer = shop?.coaches.find((one) => one.level === level && one.focus === focus);
            return (
              <Row key={level + focus} title={postOf(coach)} about={t("{name}, ability {ability}", coach)}>
                {offer && (
                  <Hire
                    post={postOf(coach)}
                    offer={offer}
                    cash={cash}
                    effect={t("He replaces {name}, whose ability is {ability}.", { name, ability })}
                    send={() => world.act("hireCoach", { level, focus, price: offer.price })}
                  />
                )}
              </Row>
            );
          })}
        </Rows>
      </Fold>
      <Fold title={t("Scouts")}>
        <p>{t("More scouting brings youth players with more potential.")}</p>
        <Rows>
          {scouts.map(({ name, ability }, index) => (
            <Row key={index} title={t("Scout")} about={t("{name}, ability {ability}", { name, ability })} />
          ))}
        </Rows>
        {scout && (
          <Hire
            post={t("Scout")}
            offer={scout}
            cash={cash}
            effect={t("He counts from the next youth intake.")}
            send={() => world.act("hireScout", { price: scout.price })}
          />
        )}
      </Fold>
    </Card>
  );
}

type ShopProps = ClubProps & { readonly shop: Finances["shop"] };

function Stadium({ world, club: { stadium }, finances: { cash }, shop }: ShopProps): ReactNode {
  const offer = shop?.seats;
  const most = offer ? Math.min(offer.most, Math.floor(cash / offer.price)) : 0;
  return (
    <Card title={stadium.name}>
      <Stats
        of={{
          [t("Seats")]: number(stadium.capacity),
          ...(offer && { [t("A new seat")]: pounds(offer.price) }),
        }}
      />
      {offer && (
        <small>
          {t("New seats earn money only while the club draws more people than its ground holds.")}
        </small>
      )}
      {offer && most > 0 && (
        <Form
          inline
          quiet
          reset
          submit={t("Build")}
          done={t("The seats are built.")}
          confirm={(form) => ({
            title: t("Build {seats, plural, one {# seat} other {# seats}}?", { seats: form.number("seats") }),
            body: t("You pay {price} now, which leaves {left}.", {
              price: pounds(form.number("seats") * offer.price),
              left: pounds(cash - form.number("seats") * offer.price),
            }),
            yes: t("Build them"),
          })}
          send={(form) =>
            world.act("buildSeats", {
              seats: form.number("seats"),
              price: form.number("seats") * offer.price,
            })
          }
        >
          <NumberField
            label={t("More seats")}
            name="seats"
            min={1}

            max={most}
            format={(seats) => t("{seats} for {price}", { seats, price: pounds(seats * offer.price) })}
            required
          />
        </Form>
      )}
    </Card>
  );
}

export function Boardroom(props: ClubProps): ReactNode {
  const { world, root, seat, finances } = props;
  const shop = root.status === "paused" ? undefined : finances.shop;
  return (
    <>
      <Card title={t("Finances")}>
        <Stats of={{ [t("Cash")]: pounds(finances.cash), [t("In open bids")]: pounds(finances.openBids) }} />
        <LinesTable label={t("Next week")} lines={finances.weekly} />
        {finances.gate && (
          <p>
            {t("A home match brings {amount}: {about}.", {
              amount: pounds(finances.gate.amount),
              about: told(finances.gate.about),
            })}
          </p>
        )}
        <Fold title={t("Your following is {following}", { following: points(finances.following) })}>
          <p>
            {t(
              "Sponsors, crowds and youth players go by it. It rises with good results, and the more so in a higher division.",
            )}
          </p>
        </Fold>
        {finances.giftRoom !== null && (
          <Fold title={t("Deals with other people")}>
            <p>
              {t(
                "You may still gain {amount} from them this season, by players’ values. A deal at a player’s value costs none of that.",
                { amount: pounds(finances.giftRoom) },
              )}
            </p>
          </Fold>
        )}
      </Card>
      <Stadium {...props} shop={shop} />
      <Staff {...props} shop={shop} />
      <Card title={t("Ledger")}>
        <Paged
          upTo={(limit) => world.views("ledger", { ...latestPapers(seat), limit })}
          empty={t("Nothing has been booked yet.")}
        >
          {(entries) =>
            entries.map(({ data: { number, date, lines, balance } }) => (
              <FoldedRow
                key={number}
                title={list(lines.map(({ kind }) => KINDS[kind]))}
                about={dotted(dateText(date), t("balance {balance}", { balance: pounds(balance) }))}
                after={change(totalOf(lines))}
              >
                <LinesTable label={t("Booked")} lines={lines} />
              </FoldedRow>
            ))
          }
        </Paged>
      </Card>
    </>
  );
}
