import type { Report, Result, WorldProps } from "../documents.js";
import { Pause, Play } from "lucide-react";
import { Shirt } from "../Shirt.js";
import { useEffect, useState, type ReactNode } from "react";
import { useLive } from "../../backend/useLive.js";
import { dotted } from "../../ui/format.js";
import { t } from "../../ui/text.js";
import { score } from "../wording.js";

export const SIDES = ["home", "away"] as const;
export type Side = (typeof SIDES)[number];
type MatchEvent = Report["events"][number];
export type Played = Result & { readonly report: Report };

export const EVENTS: Record<MatchEvent["kind"], string> = {
  goal: t("Goal"),
  yellowCard: t("Booked ## with a yellow card"),
  secondYellow: t("Sent off for a second booking"),
  redCard: t("Sent off"),
  injury: t("Injured"),
  substitution: t("Substitution"),
};

const nameOf = (report: Report, side: Side, id?: string): string =>
  report[side].players.find(({ playerId }) => playerId === id)?.name ?? "";

const FULL_TIME = 90;
const MS_PER_MINUTE = 150;

/** What had happened by a minute. */
const eventsBy = (report: Report, minute: number): MatchEvent[] =>
  report.events.filter((event) => event.minute <= minute);

export function Scoreboard({
  world,
  base,
  result,
  minute = FULL_TIME,
}: WorldProps & { result: Result; minute?: number }): ReactNode {
  const { report } = result;
  const clubs = {
    home: useLive(world.view("clubs", result.home.id)),
    away: useLive(world.view("clubs", result.away.id)),
  };
  const goalsOf = (side: Side): MatchEvent[] | undefined =>
    report
      ? eventsBy(report, minute).filter((event) => event.kind === "goal" && event.side === side)
      : undefined;
  const [home, away] = SIDES.map((side) => (
    <div key={side}>
      <Shirt kit={clubs[side]?.kit} />
      <a href={`${base}/clubs/${result[side].id}`}>{result[side].name}</a>
      {report &&
        goalsOf(side)?.map((goal, index) => (
          <small key={index}>
            {t("{name} {minute}′", { name: nameOf(report, side, goal.playerId), minute: goal.minute })}
          </small>
        ))}
    </div>
  ));
  return (
    <div className="scoreboard">
      {home}
      <b>
        {score(goalsOf("home")?.length ?? result.home.goals, goalsOf("away")?.length ?? result.away.goals)}
      </b>
      {away}
    </div>
  );
}

/** The score and the timeline, which can be wound back and played again. */
export function Replay({ played, ...props }: WorldProps & { played: Played }): ReactNode {
  const { report } = played;
  const [minute, setMinute] = useState(FULL_TIME);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isPlaying = wantsToPlay && minute < FULL_TIME;
  useEffect(() => {
    const timer = isPlaying ? setInterval(() => setMinute((now) => now + 1), MS_PER_MINUTE) : undefined;
    return () => clearInterval(timer);
  }, [isPlaying]);
  function toggle(): void {
    if (minute >= FULL_TIME) setMinute(0);
    setWantsToPlay(!isPlaying);
  }
  return (
    <>
      <Scoreboard {...props} result={played} minute={minute} />
      <div className="line playback">
        <button
          className="quiet small"
          aria-label={isPlaying ? t("Pause") : t("Play the match again")}
          onClick={toggle}
        >
          {isPlaying ? <Pause /> : <Play />}
        </button>
        <input
          type="range"
          aria-label={t("Minute")}
          max={FULL_TIME}
          value={minute}
          onChange={({ target }) => setMinute(Number(target.value))}
        />
        <span className="figure">{t("{minute}′", { minute })}</span>
      </div>
      <ol className="timeline">
        {eventsBy(report, minute).map(({ minute: at, side, kind, playerId, replacedId }, index) => (
          <li key={index} data-kind={kind} data-side={side}>
            <span>{t("{minute}′", { minute: at })}</span>
            <p>
              <span className="unseen">{dotted(EVENTS[kind], played[side].name)} </span>
              {replacedId
                ? t("{name} on for {replaced}", {
                    name: nameOf(report, side, playerId),
                    replaced: nameOf(report, side, replacedId),
                  })
                : nameOf(report, side, playerId)}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
