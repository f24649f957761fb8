import type { ReactNode } from "react";
import { Badge, Card } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { ClubProps, SquadPlayer } from "../documents.js";
import { byPosition, PlayerRow } from "../PlayerRow.js";
import { absenceText, pounds, roughPounds, seasonsText } from "../wording.js";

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

function Moves(props: PlayerProps): ReactNode {
  const { world, player } = props;
  const { id: playerId, name, listed, salary, releaseCost, cannotRelease } = player;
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
      <div className="buttons">
        <MoveButton quiet small send={() => world.act("listPlayer", { playerId, listed: !listed })}>
          {listed ? t("Take off the list") : t("Put up for sale")}
        </MoveButton>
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
        <small>{t("He cannot be released. {reason}", { reason: cannotRelease.message })}</small>
      )}
    </>
  );
}

function SquadRow(props: PlayerProps): ReactNode {
  const { root, player } = props;
  const { age, value, listed, fitness, salary, seasonsLeft, season } = player;
  const absence = absenceText(player);
  const about = (
    <>
      {dotted(t("Age {age}", { age }), roughPounds(value), listed && t("For sale"))}{" "}
      {absence && <Badge tone="bad">{absence}</Badge>}{" "}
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

export function Squad(props: ClubProps): ReactNode {
  const { players } = props.squad;
  return (
    <Card title={t("Squad of {size}", { size: players.length })}>
      <Rows>
        {players.toSorted(byPosition).map((player) => (
          <SquadRow key={player.id} {...props} player={player} />
        ))}
      </Rows>
    </Card>
  );
}
