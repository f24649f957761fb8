// A division's pages: its table with scorers and champions, and its fixtures.
import { useState, type ReactNode } from "react";
import type { FootballWorldContract, View } from "../../../../client/common.js";
import { useLive } from "../../backend/useLive.js";
import { Card, Columns } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { dotted, signed } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { FoldedRow, Row, Rows } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { Standing, WorldProps } from "../documents.js";
import { Paged } from "../Paged.js";
import { honoursOf } from "../queries.js";
import { pounds, score } from "../wording.js";
import { Shirt } from "../Shirt.js";

type Division = View<FootballWorldContract, "divisions">;
type Fixture = View<FootballWorldContract, "fixtures">["fixtures"][number];
type LeagueProps = WorldProps & { readonly ownDivision?: number | null };
type DivisionProps = WorldProps & { readonly division: Division };

const OUTCOMES = {
  W: { tone: "good", letter: t("W"), word: t("Won") },
  D: { tone: undefined, letter: t("D"), word: t("Drawn") },
  L: { tone: "bad", letter: t("L"), word: t("Lost") },
};

export function RecentForm({ results }: { results: Standing["form"] }): ReactNode {
  const outcomes = results.map((result) => OUTCOMES[result]);
  return (
    <span
      className="recent-form"
      role="img"
      aria-label={outcomes.map(({ word }) => word).join(", ") || t("None")}
    >
      {outcomes.map(({ tone, letter }, index) => (
        <span key={index} data-tone={tone}>
          {letter}
        </span>
      ))}
    </span>
  );
}

/** Opens on the reader's own division, and lets them look at the others. */
function ByDivision({
  Page,
  ownDivision,
  ...props
}: LeagueProps & { Page: (props: DivisionProps) => ReactNode }) {
  const [chosen, setChosen] = useState<string>();
  const number = chosen ?? String(ownDivision ?? 1);
  const division = useLive(props.world.view("divisions", number));
  const numbers = Array.from({ length: props.root.league?.divisions ?? 0 }, (_, index) => index + 1);
  return (
    <>
      {numbers.length > 1 && (
        <Select
          label={t("Division")}
          value={number}
          options={numbers.map((one) => [String(one), t("Division {one}", { one })] as const)}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      {division === undefined && <Loading />}
      {division === null && (
        <Card title={t("The league")}>
          <p>{t("The divisions are drawn as the next week opens.")}</p>
        </Card>
      )}
      {division && <Page key={number} {...props} division={division} />}
    </>
  );
}

const COLUMNS: { head: string; title: string; wide?: true; cell: (row: Standing) => ReactNode }[] = [
  { head: t("P"), title: t("Played"), wide: true, cell: (row) => row.played },
  { head: t("W"), title: t("Won"), cell: (row) => row.won },
  { head: t("D"), title: t("Drawn"), cell: (row) => row.drawn },
  { head: t("L"), title: t("Lost"), cell: (row) => row.lost },
  {
    head: t("Goals"),
    title: t("Goals for and against"),
    wide: true,
    cell: (row) => score(row.goalsFor, row.goalsAgainst),
  },
  { head: t("GD"), title: t("Goal difference"), cell: (row) => signed(row.goalsFor - row.goalsAgainst) },
  { head: t("Pts"), title: t("Points"), cell: (row) => <b>{row.points}</b> },
];

function LeagueTable({
  base,
  seat,
  division: { number, table, promoted, relegated },
}: DivisionProps): ReactNode {
  const name = t("Division {one}", { one: number });
  function toneOf(place: number): string | undefined {
    if (place <= promoted) return "good";
    return place > table.length - relegated ? "bad" : undefined;
  }
  return (
    <Card title={name}>
      <table className="league" aria-label={name}>
        <thead>
          <tr>
            <th scope="col">
              <abbr title={t("Place")}>#</abbr>
            </th>
            <th scope="col">{t("Club")}</th>
            {COLUMNS.map(({ head, title, wide }) => (
              <th key={title} scope="col" data-wide={wide}>
                <abbr title={title}>{head}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.map((row) => (
            <tr key={row.clubId} aria-current={row.clubId === seat || undefined}>
              <td data-tone={toneOf(row.place)}>{row.place}</td>
              <th scope="row" data-person={!row.npc}>
                <span className="line">
                  <Shirt kit={row.kit} />
                  <span className="words">
                    <a href={`${base}/clubs/${row.clubId}`}>{row.name}</a>{" "}
                    {row.played > 0 && <RecentForm results={row.form} />}
                  </span>
                </span>
              </th>
              {COLUMNS.map(({ title, wide, cell }) => (
                <td key={title} data-wide={wide}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {dotted(
          promoted > 0 && t("The top {promoted} go up", { promoted }),
          relegated > 0 && t("The bottom {relegated} go down", { relegated }),
          table.some(({ npc }) => !npc) && t("People’s clubs are in bold"),
        )}
      </small>
    </Card>
  );
}

function Honours({ world, division }: DivisionProps): ReactNode {
  const moves = { up: t("Promoted"), down: t("Relegated") };
  return (
    <Card title={t("Roll of honour")}>
      <Paged
        upTo={(limit) => world.views("honours", { ...honoursOf(division.number), limit })}
        pageSize={5}
        empty={t("Nobody has won this division yet.")}
      >
        {(seasons) =>
          seasons.map(({ id, data: { season, champion, topScorer, table } }) => (
            <FoldedRow
              key={id}
              title={champion.name}
              about={dotted(
                t("Champions of season {season}", { season }),
                topScorer && t("top scorer {name}, {goals}", topScorer),
              )}
            >
              <Table
                label={t("Final table of season {season}", { season })}
                rows={table}
                columns={[
                  {
                    head: t("Club"),
                    cell: ({ place, name, move }) => (
                      <>
                        {place}. {name}
                        {move && <small>{moves[move]}</small>}
                      </>
                    ),
                  },
                  { head: t("Points"), cell: ({ points }) => points },
                  { head: t("Prize"), cell: ({ prize }) => pounds(prize) },
                ]}
              />
            </FoldedRow>
          ))
        }
      </Paged>
    </Card>
  );
}

function TablePage(props: DivisionProps): ReactNode {
  return (
    <Columns>
      <LeagueTable {...props} />
      <div className="stack">
        <Card title={t("Top scorers")}>
          <Rows empty={t("Nobody has scored yet.")}>
            {props.division.topScorers.map(({ playerId, name, clubName, goals }) => (
              <Row
                key={playerId}
                title={name}
                about={clubName}
                after={<span className="figure">{goals}</span>}
              />
            ))}
          </Rows>
        </Card>
        <Honours {...props} />
      </div>
    </Columns>
  );
}

function FixtureRow({ base, seat, division, fixture }: DivisionProps & { fixture: Fixture }): ReactNode {
  const { matchId, week, home, away, homeGoals, awayGoals } = fixture;
  const club = ({ id, name }: Fixture["home"]): ReactNode => (
    <span className="line">
      <Shirt kit={division.table.find(({ clubId }) => clubId === id)?.kit} />
      <span className="words">{id === seat ? <b>{name}</b> : name}</span>
    </span>
  );
  const result = homeGoals !== null && awayGoals !== null && score(homeGoals, awayGoals);
  return (
    <li className="fixture">
      {club(home)}
      {result ? (
        <a
          href={`${base}/match/${matchId}`}
          aria-label={t("{home} {result} {away}: the report", { home: home.name, result, away: away.name })}
        >
          {result}
        </a>
      ) : (
        <small>{t("Week {week}", { week })}</small>
      )}
      {club(away)}
    </li>
  );
}

const OWN = "own";

function FixturesPage(props: DivisionProps): ReactNode {
  const { world, seat, division } = props;
  const [chosen, setChosen] = useState<string>();
  const list = useLive(world.view("fixtures", `${division.season}_${division.number}`));
  if (list === undefined) return <Loading />;
  const fixtures = list?.fixtures ?? [];
  const own = fixtures.filter(({ home, away }) => home.id === seat || away.id === seat);
  const weeks = [...new Set(fixtures.map(({ week }) => week))].sort((a, b) => a - b);
  const latest = fixtures.findLast(({ homeGoals }) => homeGoals !== null)?.week ?? weeks[0];
  const shown = chosen ?? (own.length > 0 ? OWN : String(latest));
  const options = weeks.map((week) => [String(week), t("Week {week}", { week })] as const);
  return (
    <Card title={t("Fixtures and results")}>
      <Select
        label={t("Show")}
        value={shown}
        options={own.length > 0 ? [[OWN, t("Your matches")], ...options] : options}
        onChange={({ target }) => setChosen(target.value)}
      />
      <Rows empty={t("There are no fixtures this season.")}>
        {(shown === OWN ? own : fixtures.filter(({ week }) => String(week) === shown)).map((fixture) => (
          <FixtureRow key={fixture.matchId} {...props} fixture={fixture} />
        ))}
      </Rows>
    </Card>
  );
}

export const Standings = (props: LeagueProps): ReactNode => <ByDivision {...props} Page={TablePage} />;
export const Fixtures = (props: LeagueProps): ReactNode => <ByDivision {...props} Page={FixturesPage} />;
