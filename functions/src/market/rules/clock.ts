import { ok, type Result, type Times } from "../../core/index.js";
import { opensBlock } from "../blocks.js";
import type { Market } from "../market.js";
import { refuse } from "../refusals.js";
import { isFillingSeats } from "./turns.js";

/** Gives the open stage its full time. A pause carries over. */
export function startClock(market: Market, now: number): Market {
  const { name, round } = market.stage;
  const { stageSeconds, secondsByStage } = market.settings;
  const finished = name === "Finished";
  const untimed = market.hostPaced || finished || isFillingSeats(market);
  const msFor = (stage: keyof NonNullable<typeof secondsByStage>): number =>
    (secondsByStage?.[stage] ?? stageSeconds) * 1000;
  // Each side has to read new rules before its first choice under them.
  const readingMs =
    ["ProducerChoice", "ConsumerChoice"].includes(name) && opensBlock(market, round)
      ? msFor("SelectRole")
      : 0;
  const clock = {
    startedAt: now,
    endsAt: untimed ? null : now + msFor(name) + readingMs,
    pausedAt: market.clock.pausedAt === null || finished ? null : now,
  };
  return { ...market, clock };
}

export const isPaused = ({ clock }: Market): boolean => clock.pausedAt !== null;

export const deadlineOf = (market: Market): number | null => (isPaused(market) ? null : market.clock.endsAt);

export function elapsedMs({ clock }: Market, at: number): number {
  return Math.max(0, Math.min(at, clock.pausedAt ?? at) - clock.startedAt);
}

export function pause(market: Market, { at }: Times): Market {
  if (isPaused(market) || market.stage.name === "Finished") return market;
  // A late trigger can open a stage after the pause was written.
  return { ...market, clock: { ...market.clock, pausedAt: Math.max(at, market.clock.startedAt) } };
}

function restarted(market: Market, lostMs: number): Market {
  const { startedAt, endsAt } = market.clock;
  const clock = {
    startedAt: startedAt + lostMs,
    endsAt: endsAt === null ? null : endsAt + lostMs,
    pausedAt: null,
  };
  return { ...market, clock };
}

export function resume(market: Market, { now }: Times): Market {
  const { pausedAt } = market.clock;
  return pausedAt === null ? market : restarted(market, Math.max(0, now - pausedAt));
}

/** An outage costs nobody time. Resuming gives back the whole of a pause, and so any outage within it. */
export function postpone(market: Market, ms: number): Market {
  return isPaused(market) || market.stage.name === "Finished" ? market : restarted(market, ms);
}

export function extend(market: Market, seconds: number): Result<Market> {
  const { endsAt } = market.clock;
  if (endsAt === null) return refuse("no-clock", "This stage has no deadline to extend.");
  return ok({ ...market, clock: { ...market.clock, endsAt: endsAt + seconds * 1000 } });
}
