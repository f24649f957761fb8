import type { ReactNode } from "react";
import { Badge, Card } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { ClubProps, SquadPlayer } from "../documents.js";
import { byPosition, PlayerRow } from "../PlayerRow.js";
import { auctionText, dateText, pounds, roughPounds, seasonsText, shutText } from "../wording.js";
import { NumberField } from "../../ui/NumberField.js";
import { told } from "../../ui/told.js";
import { useKept } from "../../ui/useKept.js";
import { doubtFee } from "../transfers/Approach.js";

type PlayerProps = ClubProps & { readonly player: SquadPlayer };

function Fitness({ level }: { level: number }): ReactNode {
  return (
    <span className="fitness">
      {t("Fit {level}", { level })}
      <meter aria-label={t("Fitness")} value={level} max={100} low={55} high={80} optimum={100} />
    </span>
  );
}

function Renewal({ world, player: { id: playerId, name, salary: now, renewal } }: PlayerProps): ReactNode {
  if (!renewal) return null;
  const { salary, fewestSeasons, mostSeasons, usualSeasons } = renewal;
  const lengths = Array.from(
    { length: mostSeasons - fewestSeasons + 1 },
    (_, index) => fewestSeasons + index,
  );
  return (
    <Form
      inline
      submit={t("Renew")}
      initial={{ seasons: usualSeasons }}
      done={t("{name} has signed his new contract.", { name })}
      confirm={(form) => ({
        title: t("Renew the contract of {name}?", { name }),
        body: t(
          "From now on he earns {salary} a week instead of {now}, for this season and {seasons} more.",
          {
            salary: pounds(salary),
            now: pounds(now),
            seasons: form.number("seasons"),
          },
        ),
        yes: t("Renew the contract"),
      })}
      send={(form) => world.act("renew", { playerId, salary, seasons: form.number("seasons") })}
    >
      <Select
        label={t("After this season")}
        name="seasons"
        hint={t("He asks {salary} a week.", { salary: pounds(salary) })}
        options={lengths.map((seasons) => [String(seasons), seasonsText(seasons)] as const)}
      />
    </Form>
  );
}

function Sale({ world, root, player }: PlayerProps): ReactNode {
  const { id: playerId, name, value, listed, auction, usualReserve, resaleCap, cannotSell } = player;
  const cap = resaleCap && (
    <small>
      {t("Computer clubs offer at most {fee} for him, what he cost, until {date}.", {
        fee: pounds(resaleCap.fee),
        date: dateText(resaleCap.until),
      })}
    </small>
  );
  if (listed) {
    return (
      <>
        {auction && <p>{auctionText(auction)}</p>}
        {cap}
        <MoveButton quiet small send={() => world.act("listPlayer", { playerId, listed: false })}>
          {t("Take off the list")}
        </MoveButton>
      </>
    );
  }
  if (cannotSell)
    return <small>{t("He cannot be sold. {reason}", { reason: told(cannotSell.message) })}</small>;
  const confirm = (form: Entries) => ({
    title: t("Put {name} up for auction?", { name }),
    body: [
      t("At the deadline, the highest bid of at least {reserve} has him, without your being asked again.", {
        reserve: pounds(form.number("reserve")),
      }),
      root.window.open ? "" : shutText(root),
    ].join(" "),
    yes: t("Put up for sale"),
  });
  return (
    <>
      <Form
        inline
        quiet
        submit={t("Put up for sale")}
        initial={{ reserve: usualReserve }}
        confirm={confirm}
        send={(form) => world.act("listPlayer", { playerId, reserve: form.number("reserve") })}
      >
        <NumberField
          label={t("Reserve in pounds")}
          name="reserve"
          format={pounds}
          query={(fee) => (fee === usualReserve ? undefined : doubtFee(fee, value))}
          required
        />
      </Form>
      {cap}
    </>
  );
}

function Moves(props: PlayerProps): ReactNode {
  const { world, player } = props;
  const { id: playerId, name, salary, releaseCost, cannotRelease } = player;
  const release = {
    title: t("Release {name}?", { name }),
    body: t("You pay him {cost} now, and save his {salary} a week. You cannot sign him again.", {
      cost: pounds(releaseCost),
      salary: pounds(salary),
    }),
    yes: t("Release him"),
    grave: true,
  };
  return (
    <>
      <Renewal {...props} />
      <Sale {...props} />
      <div className="buttons">
        {!cannotRelease && (
          <MoveButton
            quiet
            small
            confirm={release}
            done={t("{name} has left.", { name })}
            send={() => world.act("release", { playerId })}
          >
            {t("Release")}
          </MoveButton>
        )}
      </div>
      {cannotRelease && (
        <small>{t("He cannot be released. {reason}", { reason: told(cannotRelease.message) })}</small>
      )}
    </>
  );
}

function SquadRow(props: PlayerProps): ReactNode {
  const { root, player } = props;
  const { age, value, listed, fitness, salary, seasonsLeft, season } = player;
  const about = (
    <>
      {dotted(t("Age {age}", { age }), roughPounds(value), listed && t("For sale"))}{" "}
      {seasonsLeft === 1 && <Badge tone="warn">{t("Contract ends")}</Badge>}
    </>
  );
  return (
    <PlayerRow player={player} about={about} extra={<Fitness level={fitness} />}>
      <p>
        {seasonsLeft === 1
          ? t("He earns {salary} a week, and leaves when this season ends unless you renew.", {
              salary: pounds(salary),
            })
          : t("He earns {salary} a week, for this season and {more} more.", {
              salary: pounds(salary),
              more: seasonsLeft - 1,
            })}
        {root.league && season && (
          <small>
            {t(
              "This season: {matches, plural, one {# match} other {# matches}}, {goals, plural, one {# goal} other {# goals}}, {yellowCards, plural, one {# booking} other {# bookings}}.",
              season,
            )}
          </small>
        )}
      </p>
      {root.status !== "paused" && <Moves {...props} />}
    </PlayerRow>
  );
}

const ORDERS = {
  position: [t("Position"), byPosition],
  overall: [t("Overall"), (a, b) => b.overall - a.overall],
  age: [t("Age"), (a, b) => a.age - b.age],
  value: [t("Value"), (a, b) => b.value - a.value],
  salary: [t("Salary"), (a, b) => b.salary - a.salary],
  fitness: [t("Fitness"), (a, b) => a.fitness - b.fitness],
  contract: [t("Contract"), (a, b) => a.seasonsLeft - b.seasonsLeft],
} satisfies Record<string, [string, (a: SquadPlayer, b: SquadPlayer) => number]>;

export function Squad(props: ClubProps): ReactNode {
  const { players } = props.squad;
  const [order, setOrder] = useKept<keyof typeof ORDERS>("squad order", "position");
  return (
    <Card title={t("Squad of {size}", { size: players.length })}>
      <Select
        label={t("Sort by")}
        options={Object.entries(ORDERS).map(([key, [name]]) => [key, name] as const)}
        value={order}
        onChange={({ target }) => setOrder(target.value as keyof typeof ORDERS)}
      />
      <Rows>
        {players.toSorted(ORDERS[order][1]).map((player) => (
          <SquadRow key={player.id} {...props} player={player} />
        ))}
      </Rows>
    </Card>
  );
}
