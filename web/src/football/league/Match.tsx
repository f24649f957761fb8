import type { ReactNode } from "react";
import { useLive } from "../../backend/useLive.js";
import { Card, Columns } from "../../ui/Card.js";
import { dotted, number, percent } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { Fold } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { Report, WorldProps } from "../documents.js";
import { dateText, points, STYLES } from "../wording.js";
import { LINES, StrengthTable } from "./Strengths.js";
import { SIDES, EVENTS, Replay, Scoreboard, type Side, type Played } from "./Replay.js";

interface Contest {
  readonly name: string;
  readonly of: (side: Report[Side]) => number;
  readonly format?: (value: number) => string;
}

/** The two sides' figures, on either side of each figure's name. */
function HeadToHead({ played, label, rows }: { played: Played; label: string; rows: Contest[] }): ReactNode {
  const { home, away, report } = played;
  return (
    <table className="head-to-head" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{home.name}</th>
          <td />
          <th scope="col">{away.name}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, of, format = number }) => (
          <tr key={name}>
            <td data-leads={of(report.home) > of(report.away)}>{format(of(report.home))}</td>
            <th scope="row">{name}</th>
            <td data-leads={of(report.away) > of(report.home)}>{format(of(report.away))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Expected goals that lie this close make an even match. */
const EVEN_MATCH = 0.25;

function verdictOf({ report, ...result }: Played): string {
  const margin = report.home.outlook.goals - report.away.outlook.goals;
  if (Math.abs(margin) < EVEN_MATCH)
    return t("There was little between the sides, so it could have gone either way.");
  const [own, other] = margin > 0 ? SIDES : SIDES.toReversed();
  const lead = report[own].goals - report[other].goals;
  const names = { club: result[own].name };
  if (lead > 0) return t("{club} were the stronger side, and made it count.", names);
  return lead === 0
    ? t("{club} were the stronger side, but had to settle for a draw.", names)
    : t("{club} were the stronger side, so this was an upset.", names);
}

function Chances({ report, side, club }: { report: Report; side: Side; club: string }): ReactNode {
  const { formation, style, strengths, outlook, shots, goals } = report[side];
  const gap = (lead: number): string =>
    lead < 0 ? t("{gap} below", { gap: points(-lead) }) : t("{gap} above", { gap: points(lead) });
  return (
    <div className="stack">
      <h3>{dotted(club, formation, STYLES[style])}</h3>
      <p>
        {t(
          "Their midfield was {midfield} the other, and their attack {attack} the defence: worth {expected} shots. The attack was {finish} the keeper, so {scoring} of shots on target should go in. They had {shots, plural, one {# shot} other {# shots}} and scored {goals}.",
          {
            midfield: gap(outlook.midfieldLead),
            attack: gap(outlook.attackLead),
            finish: gap(outlook.finishLead),
            expected: outlook.shots,
            scoring: percent(outlook.scoring),
            shots,
            goals,
          },
        )}
      </p>
      <Fold title={t("Where their strengths came from")}>
        <StrengthTable label={t("Strengths of {club}", { club })} strengths={strengths} />
      </Fold>
    </div>
  );
}

function Players({ club, players }: { club: string; players: Report[Side]["players"] }): ReactNode {
  return (
    <Table
      label={t("Players of {club}", { club })}
      rows={players}
      columns={[
        {
          head: club,
          cell: ({ name, started, redCard, yellowCards, injuryWeeks: weeks }) => (
            <>
              {name}
              <small>
                {dotted(
                  !started && t("Substitute"),
                  redCard ? EVENTS.redCard : yellowCards > 0 && EVENTS.yellowCard,
                  weeks > 0 && t("Injured {weeks, plural, one {# week} other {# weeks}}", { weeks }),
                )}
              </small>
            </>
          ),
        },
        { head: t("As"), cell: ({ playsAs }) => playsAs },
        { head: t("Minutes"), cell: ({ minutes }) => minutes },
        { head: t("Goals"), cell: ({ goals }) => goals || "" },
      ]}
    />
  );
}

const twoDecimals = (value: number): string => number(value, 2);

function Account({ played }: { played: Played }): ReactNode {
  const { report } = played;
  const figures: Contest[] = [
    { name: t("Shots"), of: (side) => side.shots },
    { name: t("On target"), of: (side) => side.shotsOnTarget },
    { name: t("Yellow cards"), of: (side) => side.yellowCards },
    { name: t("Red cards"), of: (side) => side.redCards },
  ];
  const strengths: Contest[] = [
    ...LINES.map(([line, name]): Contest => ({
      name,
      of: (side) => side.strengths[line].total,
      format: points,
    })),
    { name: t("Expected goals"), of: (side) => side.outlook.goals, format: twoDecimals },
  ];
  return (
    <Columns>
      <Card title={t("Statistics")}>
        <HeadToHead played={played} label={t("Shots and cards")} rows={figures} />
        <Fold title={t("Who played")}>
          {SIDES.map((side) => (
            <Players key={side} club={played[side].name} players={report[side].players} />
          ))}
        </Fold>
      </Card>
      <Card title={t("Why it ended so")}>
        <p>
          {verdictOf(played)}{" "}
          {report.home.redCards !== report.away.redCards &&
            t("A sending-off then moved the chances towards the side with more players.")}
        </p>
        <HeadToHead played={played} label={t("Strengths at kick-off")} rows={strengths} />
        {SIDES.map((side) => (
          <Chances key={side} report={report} side={side} club={played[side].name} />
        ))}
      </Card>
    </Columns>
  );
}

export function Match({ matchId, ...props }: WorldProps & { matchId: string }): ReactNode {
  const result = useLive(props.world.view("results", matchId));
  if (result === undefined) return <Loading />;
  if (result === null) {
    return (
      <Card title={t("Match report")}>
        <p>{t("There is no report of this match.")}</p>
      </Card>
    );
  }
  const { kind, date, attendance, report } = result;
  return (
    <>
      <Card title={t("Match report")}>
        {report ? (
          <Replay key={matchId} {...props} played={{ ...result, report }} />
        ) : (
          <Scoreboard {...props} result={result} />
        )}
        <small>
          {dotted(
            dateText(date),
            kind === "friendly" && t("A friendly, which counts for nothing"),
            attendance !== null && t("{attendance} spectators", { attendance }),
            !report && t("The score came from the operator’s own match engine"),
          )}
        </small>
      </Card>
      {report && <Account played={{ ...result, report }} />}
    </>
  );
}
