import { use, type ReactNode } from "react";
import { useList, useLive } from "../../backend/useLive.js";
import { Card } from "../../ui/Card.js";
import { dateTime, dotted, list } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { LinkRow, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { ClubProps, Result, Standing, WorldProps } from "../documents.js";
import { Scoreboard } from "../league/Replay.js";
import { RecentForm } from "../league/Standings.js";
import { latestOfClub } from "../queries.js";
import { Shirt } from "../Shirt.js";
import { absenceText, placeText, pounds, windowText } from "../wording.js";
import { playerLogin } from "../../backend/accounts.js";
import { link } from "../../shell/route.js";
import { Celebrations } from "./Celebrations.js";
import { Training } from "./Training.js";

const CASH_WARNING_WEEKS = 26;

interface Waiting {
  readonly toAnswer: number;
  readonly unread: number;
}

/** What needs the chairman, most urgent first, each with the tab that deals with it. */
function mattersOf({ root, finances, squad, toAnswer, unread }: ClubProps & Waiting) {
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
    root.window.open && { tab: "search", title: t("The transfer window is open"), about: windowText(root) },
    unread > 0 && {
      tab: "inbox",
      title: t("{unread, plural, one {# unread message} other {# unread messages}}", { unread }),
    },
  ].filter((matter) => matter !== false);
}

function LastResult({ result, ...props }: WorldProps & { result: Result }): ReactNode {
  return (
    <Card title={result.kind === "friendly" ? t("Last result: a friendly") : t("Last result")}>
      <Scoreboard {...props} result={result} />
      <a className="button quiet" href={`${props.base}/match/${result.matchId}`}>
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
  if (!next || !opponent) {
    return (
      <Card title={t("Next match")}>
        <p>{t("You have played all this season’s league matches.")}</p>
      </Card>
    );
  }
  const side = ({ clubId, name, kit, place, played, form }: Standing): ReactNode => (
    <div>
      <Shirt kit={kit} />
      <a href={`${base}/clubs/${clubId}`}>{name}</a>
      {played > 0 && (
        <small>
          {placeText(place)} <RecentForm results={form.slice(-3)} />
        </small>
      )}
    </div>
  );
  const hasFriendlies = next.week > root.date.week + 1 && root.league?.scores === "built-in";
  return (
    <section className="card" aria-label={t("Next match")}>
      <div className="scoreboard">
        {side(next.atHome ? own : opponent)}
        <p>
          <strong>{t("Week {week}", { week: next.week })}</strong>
          <small>{next.atHome ? t("At home") : t("Away ## a match")}</small>
        </p>
        {side(next.atHome ? opponent : own)}
      </div>
      <a className="button" href={`${base}/line-up`}>
        {t("Pick your team")}
      </a>
      <small>
        {dotted(
          t("Division {one}", { one: number }),
          hasFriendlies && t("Until then you play a friendly each week."),
          root.nextTickAt !== null &&
            t("The world’s clock next moves on {time}.", { time: dateTime(root.nextTickAt) }),
        )}
      </small>
    </section>
  );
}

/** Safari forgets an account that is only in the browser after a week without a visit. */
function KeepYourClub(): ReactNode {
  if (use(playerLogin()).user?.email) return null;
  return (
    <Card title={t("Keep your club")} tone="warn">
      <p>{t("Your club lives in this browser alone, and some browsers forget it after a week away.")}</p>
      <a className="button quiet" href={link("account")}>
        {t("Link it to an account")}
      </a>
    </Card>
  );
}

export function Home(props: ClubProps & Waiting): ReactNode {
  const { world, root, base, seat, club } = props;
  const last = useList(world.views("results", { ...latestOfClub(seat), limit: 1 }))?.[0];
  return (
    <>
      <Celebrations {...props} />
      {root.league &&
        (club.division ? (
          <NextMatch {...props} division={club.division} />
        ) : (
          <Card title={t("Next match")}>
            <p>{t("Your club gets its division and its fixtures as the next week opens.")}</p>
          </Card>
        ))}
      <Training {...props} />
      <Card title={t("Needs your attention")}>
        <Rows empty={t("Nothing at the moment.")}>
          {mattersOf(props).map(({ tab, ...matter }) => (
            <LinkRow key={matter.title} href={`${base}/${tab}`} {...matter} />
          ))}
        </Rows>
      </Card>
      <KeepYourClub />
      {last && <LastResult {...props} result={last} />}
    </>
  );
}
