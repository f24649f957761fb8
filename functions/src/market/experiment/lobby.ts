import { ok, required, type Outcome, type Result, type Timer } from "../../core/index.js";
import type { MoveOf } from "./contract.js";
import { dueBy, earliest } from "./deadlines.js";
import { STUDY_DEFAULTS } from "./design.js";
import type { Experiment, Step } from "./experiment.js";
import { seatsInNextGroup, startGroup } from "./group.js";
import { isInLobby, type Participant } from "./participant.js";
import { feeOf } from "./pay.js";
import { peopleInLobby } from "./places.js";
import { refuse } from "./refusals.js";
import { participantsNumbered, withParticipants } from "./roster.js";

const AT_ONCE = 0;
/** A producer and a consumer. */
const SMALLEST_MARKET = 2;
const RELEASED_AT_ONCE = 1_000;

const numbersOf = (ready: Experiment["ready"]): number[] => ready.map(({ number }) => number);

/** Those in the lobby whose wait has run out by then. */
export function waitingUntil(experiment: Experiment, time: number): Participant[] {
  const ready = experiment.ready.filter(({ waitEndsAt }) => waitEndsAt <= time);
  const notReady = dueBy(experiment.notReady, experiment.records, time);
  return participantsNumbered(experiment, [...numbersOf(ready), ...notReady]);
}

/** Everyone who is ready, and as many of the others as one commit can hold. The timer releases the rest. */
export function release(experiment: Experiment, people: readonly Participant[]): Experiment {
  const batch = people.filter(({ status }, index) => status === "waiting" || index < RELEASED_AT_ONCE);
  const released = batch.map((person): Participant => {
    const isReady = person.status === "waiting";
    const releaseReason = !experiment.open ? "closed" : isReady ? "too-few-people" : "not-ready";
    const neverAnswered = releaseReason === "not-ready" && person.readyUntil === null;
    const payment = feeOf(experiment, neverAnswered ? experiment.design.pay.notReadyFee : undefined);
    return { ...person, status: "released", releaseReason, payment };
  });
  return withParticipants(experiment, released);
}

export function lengthenWaits(experiment: Experiment, ms: number): Experiment {
  const longer = waitingUntil(experiment, Infinity).map((person) => ({
    ...person,
    waitEndsAt: required(person.waitEndsAt, "wait") + ms,
  }));
  return withParticipants(experiment, longer);
}

export function lobbyMove(
  experiment: Experiment,
  participant: Participant,
  { type, now, rulesVersion }: MoveOf<"ready" | "leave">,
): Result<Outcome<Experiment>> {
  const become = (change: Partial<Participant>) =>
    ok({ state: withParticipants(experiment, [{ ...participant, ...change }]) });
  const { status } = participant;
  if (!isInLobby(participant) && !(type === "leave" && status === "reading")) {
    return refuse("not-in-lobby", "You are not in the lobby.", { status });
  }
  if (type === "leave") return become({ status: "left", heldUntil: null });
  const { readyCheck, readySeconds = STUDY_DEFAULTS.readySeconds } = experiment.design.lobby;
  return become({
    status: "waiting",
    readyUntil: readyCheck && rulesVersion !== 1 ? now + readySeconds * 1000 : null,
  });
}

/** Those who said too long ago that they were ready are asked again, and silent readers' places come free. */
function lapsedBy(experiment: Experiment, time: number): Participant[] {
  const stale = experiment.ready.filter(({ readyUntil }) => readyUntil !== null && readyUntil <= time);
  const silent = dueBy(experiment.reading, experiment.records, time);
  return participantsNumbered(experiment, [...numbersOf(stale), ...silent]).map((person) =>
    person.status === "reading" ? { ...person, heldUntil: null } : { ...person, status: "not-ready" },
  );
}

function canStartShort({ design: { lobby }, ready }: Experiment): boolean {
  if (lobby.whenTimeIsUp === "release" || ready.length < lobby.minPeople) return false;
  return lobby.whenTimeIsUp === "fill-with-bots" || ready.length >= SMALLEST_MARKET;
}

function startWithReady(experiment: Experiment): Step {
  const seated = experiment.ready.slice(0, seatsInNextGroup(experiment));
  return startGroup(experiment, participantsNumbered(experiment, numbersOf(seated)));
}

const hasFullGroup = (experiment: Experiment): boolean =>
  experiment.ready.length > 0 && experiment.ready.length >= seatsInNextGroup(experiment);

/** A full group starts at once. When the wait of someone who is ready runs out, all who are ready may start. */
export const lobbyTimer: Timer<Experiment> = {
  dueAt(experiment) {
    const { ready, notReady, reading, open, pausedAt } = experiment;
    if (pausedAt !== null) return undefined;
    if (hasFullGroup(experiment) || (!open && peopleInLobby(experiment) > 0)) return AT_ONCE;
    const times = ready.map(({ waitEndsAt, readyUntil }) => Math.min(waitEndsAt, readyUntil ?? Infinity));
    const next = Math.min(earliest(notReady), earliest(reading), ...times);
    return next === Infinity ? undefined : next;
  },
  fire(experiment, { at, now }) {
    const lapsed = lapsedBy(experiment, at === AT_ONCE ? now : at);
    if (lapsed.length > 0) return { state: withParticipants(experiment, lapsed) };
    if (hasFullGroup(experiment)) return startWithReady(experiment);
    const overdue = waitingUntil(experiment, experiment.open ? at : Infinity);
    const mayStart = overdue.some(({ status }) => status === "waiting") && canStartShort(experiment);
    return mayStart ? startWithReady(experiment) : { state: release(experiment, overdue) };
  },
  // Resuming adds the whole pause, and so any outage within it.
  postpone: (experiment, ms) => (experiment.pausedAt === null ? lengthenWaits(experiment, ms) : experiment),
};
