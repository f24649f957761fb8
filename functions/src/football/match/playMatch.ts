import { sumOf, type Random } from "../../core/index.js";
import type { Position } from "../players/position.js";
import type { MatchEvent, MatchReport, Performance, SideReport } from "./report.js";
import type { MatchSettings } from "./settings.js";
import { outlookOf, strengthsOf, type Strengths } from "./strengths.js";
import { fitnessCost, ratingAs, type SheetPlayer, type TeamSheet } from "./teamSheet.js";

const FULL_TIME = 90;
const HALF_TIME = 45;

/** Real sides score 44% of their goals before the break. */
const PACE = { firstHalf: 0.882, secondHalf: 1.118 };

/** When a side takes off its most tired player. Injuries may use up the rest of its substitutions. */
const PLANNED_CHANGES = [60, 70, 80];
const MOST_CHANGES = 5;

/** How likely each position is to score, and to be booked, beside the others. */
const SCORES: Record<Position, number> = { GK: 0, CB: 1, FB: 1, DM: 1.5, CM: 2.5, AM: 5, W: 5.5, ST: 10 };
const FOULS: Record<Position, number> = { GK: 1, CB: 5, FB: 5, DM: 6, CM: 5, AM: 3, W: 3, ST: 3 };

/** A booked player takes care: he is this likely to be booked again, beside one who is not. */
const CARE = 0.3;

/** A player is twice as likely to be hurt once tiredness costs him this many points. */
const TWICE_AS_FRAIL = 5;

/** Each further week of an injury is this likely. */
const SLOW_HEALING = 0.55;

interface Playing {
  readonly player: SheetPlayer;
  readonly since: number;
  readonly performance: Performance;
}

/** One side while the match runs. It fills in its own half of the report. */
class Side {
  readonly report: SideReport;
  private pitch: Playing[] = [];
  private bench: SheetPlayer[];
  private changes = 0;
  private readonly perMinute: { readonly yellow: number; readonly red: number; readonly injury: number };
  /** Players lost since kick-off, and not replaced. */
  short = 0;

  constructor(
    private readonly side: MatchEvent["side"],
    { formation, style, eleven, bench }: TeamSheet,
    [strengths, opposed]: readonly [Strengths, Strengths],
    private readonly random: Random,
    private readonly events: MatchEvent[],
    private readonly settings: MatchSettings,
  ) {
    const outlook = outlookOf(strengths, opposed, settings);
    this.report = {
      formation,
      style,
      strengths,
      outlook,
      goals: 0,
      shots: 0,
      shotsOnTarget: 0,
      yellowCards: 0,
      redCards: 0,
      players: [],
    };
    this.bench = bench;
    for (const { player, playsAs } of eleven) if (player) this.bringOn(player, playsAs, 0);

    const strictness = 1 + (side === "away" ? settings.awayCards : -settings.awayCards);
    const frailty = sumOf(this.pitch, (playing) => this.frailtyOf(playing)) / eleven.length;
    this.perMinute = {
      yellow: (settings.yellowCards * strictness) / FULL_TIME,
      red: (settings.redCards * strictness) / FULL_TIME,
      injury: (settings.injuries * frailty) / FULL_TIME,
    };
  }

  /** One draw decides what the minute brings, which is at most one thing. */
  play(minute: number, other: Side): void {
    if (this.pitch.length === 0) return;
    const { chasing, caution, manShort } = this.settings;
    const pace = minute <= HALF_TIME ? PACE.firstHalf : PACE.secondHalf;
    const behind = other.report.goals - this.report.goals;
    const urge = behind === 0 ? 1 - caution : 1 + chasing * Math.sign(behind);
    const numbers = this.short === other.short ? 1 : (1 - manShort) ** (this.short - other.short);
    let draw = this.random.fraction();
    if ((draw -= (this.report.outlook.shots / FULL_TIME) * pace * urge * numbers) < 0) this.shoot(minute);
    else if ((draw -= this.perMinute.yellow) < 0) this.book(minute);
    else if ((draw -= this.perMinute.red) < 0) this.sendOff(this.offender(), minute, "redCard");
    else if (draw < this.perMinute.injury) this.hurt(minute);
    if (PLANNED_CHANGES.includes(minute)) this.freshen(minute);
  }

  finish(): SideReport {
    for (const playing of this.pitch) this.takeOff(playing, FULL_TIME);
    return this.report;
  }

  private shoot(minute: number): void {
    this.report.shots += 1;
    if (!this.random.chance(this.settings.onTarget)) return;
    this.report.shotsOnTarget += 1;
    if (!this.random.chance(this.report.outlook.scoring)) return;
    const scorer = this.random.weighted(
      this.pitch,
      ({ player, performance }) => SCORES[performance.playsAs] * player.overall * player.overall,
    );
    this.report.goals += 1;
    scorer.performance.goals += 1;
    this.note(minute, "goal", scorer);
  }

  private offender(): Playing {
    return this.random.weighted(
      this.pitch,
      ({ performance }) => FOULS[performance.playsAs] * (performance.yellowCards > 0 ? CARE : 1),
    );
  }

  private book(minute: number): void {
    const offender = this.offender();
    this.report.yellowCards += 1;
    offender.performance.yellowCards += 1;
    if (offender.performance.yellowCards === 1) this.note(minute, "yellowCard", offender);
    else this.sendOff(offender, minute, "secondYellow");
  }

  private sendOff(offender: Playing, minute: number, kind: "redCard" | "secondYellow"): void {
    this.report.redCards += 1;
    offender.performance.redCard = true;
    this.note(minute, kind, offender);
    this.takeOff(offender, minute);
    this.short += 1;
    // The spare keeper comes on for an outfield player.
    const givesWay = offender.performance.playsAs === "GK" && this.mostTired();
    if (givesWay) this.substitute(givesWay, "GK", minute);
  }

  private frailtyOf({ player }: Playing): number {
    return 1 + fitnessCost(player, this.settings) / TWICE_AS_FRAIL;
  }

  private hurt(minute: number): void {
    const victim = this.random.weighted(this.pitch, (playing) => this.frailtyOf(playing));
    let weeks = 1;
    while (weeks < this.settings.longestInjury && this.random.chance(SLOW_HEALING)) weeks += 1;
    victim.performance.injuryWeeks = weeks;
    this.note(minute, "injury", victim);
    if (this.substitute(victim, victim.performance.playsAs, minute)) return;
    this.takeOff(victim, minute);
    this.short += 1;
  }

  /** Of the outfield players who started. Among equally fit ones it is the weakest. */
  private mostTired(): Playing | undefined {
    const freshness = ({ player }: Playing): number => player.fitness + player.overall / 100;
    let found: Playing | undefined;
    for (const playing of this.pitch) {
      if (playing.since > 0 || playing.performance.playsAs === "GK") continue;
      if (!found || freshness(playing) < freshness(found)) found = playing;
    }
    return found;
  }

  private freshen(minute: number): void {
    const tired = this.mostTired();
    if (tired && this.bench.some(({ position }) => position !== "GK"))
      this.substitute(tired, tired.performance.playsAs, minute);
  }

  /** False if the side has nobody left to bring on, or may not. */
  private substitute(leaving: Playing, playsAs: Position, minute: number): boolean {
    if (this.bench.length === 0 || this.changes === MOST_CHANGES || minute === FULL_TIME) return false;
    const rating = (player: SheetPlayer): number => ratingAs(player, playsAs, this.settings);
    const best = this.bench.reduce((a, b) => (rating(b) > rating(a) ? b : a));
    this.bench = this.bench.filter((player) => player !== best);
    this.changes += 1;
    this.takeOff(leaving, minute);
    this.bringOn(best, playsAs, minute);
    const { side } = this;
    this.events.push({
      minute,
      side,
      kind: "substitution",
      playerId: best.id,
      replacedId: leaving.player.id,
    });
    return true;
  }

  private bringOn(player: SheetPlayer, playsAs: Position, since: number): void {
    const performance = {
      playerId: player.id,
      name: player.name,
      playsAs,
      started: since === 0,
      minutes: 0,
      goals: 0,
      yellowCards: 0,
      redCard: false,
      injuryWeeks: 0,
    };
    this.report.players.push(performance);
    this.pitch.push({ player, since, performance });
  }

  private takeOff(leaving: Playing, minute: number): void {
    leaving.performance.minutes = minute - leaving.since;
    this.pitch = this.pitch.filter((playing) => playing !== leaving);
  }

  private note(minute: number, kind: MatchEvent["kind"], { player }: Playing): void {
    this.events.push({ minute, side: this.side, kind, playerId: player.id });
  }
}

/** A whole match, minute by minute. The same draws and sheets always give the same report. */
export function playMatch(
  random: Random,
  sheets: { readonly home: TeamSheet; readonly away: TeamSheet },
  settings: MatchSettings,
): MatchReport {
  const day = (): number => random.normal(0, settings.formOnTheDay);
  const hosts = strengthsOf(sheets.home, settings, { against: sheets.away, atHome: true, day: day() });
  const guests = strengthsOf(sheets.away, settings, { against: sheets.home, atHome: false, day: day() });
  const events: MatchEvent[] = [];
  const home = new Side("home", sheets.home, [hosts, guests], random, events, settings);
  const away = new Side("away", sheets.away, [guests, hosts], random, events, settings);
  for (let minute = 1; minute <= FULL_TIME; minute += 1) {
    home.play(minute, away);
    away.play(minute, home);
  }
  return { home: home.finish(), away: away.finish(), events };
}
