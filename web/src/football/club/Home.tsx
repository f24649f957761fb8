import type { ReactNode } from "react";
import { useList, useLive } from "../../backend/useLive.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { dateTime, dotted, list } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { LinkRow, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { ClubProps, Result } from "../documents.js";
import { Scoreboard } from "../league/Match.js";
import { RecentForm } from "../league/Standings.js";
import { latestOfClub } from "../queries.js";
import { Shirt } from "../Shirt.js";
import { absenceText, placeText, pounds } from "../wording.js";

const CASH_WARNING_WEEKS = 26;

interface Waiting {
  readonly toAnswer: number;
  readonly unread: number;
}

/** What needs the chairman, most urgent first, each with the tab that deals with it. */
function mattersOf({ finances, squad, toAnswer, unread }: ClubProps & Waiting) {
  const { cash, weeksOfCash } = finances;
  const leaving = squad.players.filter(({ seasonsLeft }) => seasonsLeft === 1);
  const absent = squad.players.filter(absenceText);
  return [
    cash < 0 && {
      tab: "club",
      title: t("You are {debt} in debt", { debt: pounds(-cash) }),
      about: t("You cannot buy or sign anyone until it is paid. Sell players to raise cash and cut wages."),
    },
    cash >= 0 &&
      typeof weeksOfCash === "number" &&
      weeksOfCash <= CASH_WARNING_WEEKS && {
        tab: "club",
        title: t("Your cash lasts {weeksOfCash, plural, one {# more week} other {# more weeks}}", {
          weeksOfCash,
        }),
        about: t("You spend more each week than comes in."),
      },
    toAnswer > 0 && {
      tab: "offers",
      title: t("{toAnswer, plural, one {# offer waits} other {# offers wait}} for your answer", { toAnswer }),
    },
    absent.length > 0 && {
      tab: "line-up",
      title: t("{count, plural, one {# player} other {# players}} cannot play", { count: absent.length }),
      about: list(absent.map(({ name }) => name)),
    },
    leaving.length > 0 && {
      tab: "squad",
      title: t("{count, plural, one {# contract ends} other {# contracts end}} this season", {
        count: leaving.length,
      }),
      about: list(leaving.map(({ name }) => name)),
    },
    unread > 0 && {
      tab: "inbox",
      title: t("{unread, plural, one {# unread message} other {# unread messages}}", { unread }),
    },
  ].filter((matter) => matter !== false);
}

function LastResult({ base, result }: { base: string; result: Result }): ReactNode {
  return (
    <Card title={result.kind === "friendly" ? t("Last result: a friendly") : t("Last result")}>
      <Scoreboard base={base} result={result} />
      <a className="button quiet" href={`${base}/match/${result.matchId}`}>
        {t("Read the report")}
      </a>
    </Card>
  );
}

function NextMatch({
  world,
  root,
  base,
  seat,
  division: number,
}: ClubProps & { division: number }): ReactNode {
  const division = useLive(world.view("divisions", String(number)));
  if (division === undefined) return <Loading />;
  const own = division?.table.find(({ clubId }) => clubId === seat);
  if (!division || !own) return null;
  const { next } = own;
  const opponent = division.table.find(({ clubId }) => clubId === next?.opponent.id);
  return (
    <>
      <Card title={t("Next match")}>
        <Rows empty={t("You have played all this season’s league matches.")}>
          {next
            ? [
                <LinkRow
                  key={next.matchId}
                  href={`${base}/clubs/${next.opponent.id}`}
                  before={opponent && <Shirt kit={opponent.kit} />}
                  title={next.opponent.name}
                  about={dotted(
                    next.atHome ? t("At home") : t("Away ## a match"),
                    t("as week {week} opens", { week: next.week }),
                    opponent &&
                      opponent.played > 0 &&
                      t("they are {place}", { place: placeText(opponent.place) }),
                  )}
                />,
              ]
            : []}
        </Rows>
        {next && next.week > root.date.week + 1 && root.league?.scores === "built-in" && (
          <small>{t("Until then you play a friendly each week.")}</small>
        )}
        {root.nextTickAt !== null && (
          <small>{t("The world’s clock next moves on {time}.", { time: dateTime(root.nextTickAt) })}</small>
        )}
        <a className="button" href={`${base}/line-up`}>
          {t("Pick your team")}
        </a>
      </Card>
      {own.played > 0 && (
        <Card title={division.name}>
          <Stats
            of={{
              [t("Place")]: t("{place} of {clubs}", {
                place: placeText(own.place),
                clubs: division.table.length,
              }),
              [t("Points")]: own.points,
              [t("Form")]: <RecentForm results={own.form} />,
            }}
          />
        </Card>
      )}
    </>
  );
}

export function Home(props: ClubProps & Waiting): ReactNode {
  const { world, root, base, seat, club } = props;
  const last = useList(world.views("results", { ...latestOfClub(seat), limit: 1 }))?.[0];
  return (
    <>
      {last && <LastResult base={base} result={last} />}
      {root.league &&
        (club.division ? (
          <NextMatch {...props} division={club.division} />
        ) : (
          <Card title={t("Next match")}>
            <p>{t("Your club gets its division and its fixtures as the next week opens.")}</p>
          </Card>
        ))}
      <Card title={t("Needs your attention")}>
        <Rows empty={t("Nothing at the moment.")}>
          {mattersOf(props).map(({ tab, ...matter }) => (
            <LinkRow key={tab} href={`${base}/${tab}`} {...matter} />
          ))}
        </Rows>
      </Card>
    </>
  );
}
