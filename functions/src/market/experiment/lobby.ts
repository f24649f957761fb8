import { ok, type Outcome, type Result, type Timer } from "../../core/index.js";
import { hasAllAgents, withoutAgents } from "./agents.js";
import { PEOPLE_AT_ONCE, doChore, waitingUntil, lengthenWaits } from "./chores.js";
import type { MoveOf } from "./contract.js";
import { dueBy, earliest } from "./deadlines.js";
import { STUDY_DEFAULTS } from "./design.js";
import type { Experiment } from "./experiment.js";
import { nextTreatment, seatsInNextGroup } from "./group.js";
import { startGroup } from "./grouping.js";
import { isInLobby, type Participant } from "./participant.js";
import { feeOf } from "./pay.js";
import { peopleInLobby } from "./places.js";
import { refuse } from "./refusals.js";
import { participantsNumbered, withParticipants } from "./roster.js";
import { seatsIn, fewestPeople } from "./treatments.js";

const AT_ONCE = 0;
const numbersOf = (ready: Experiment["ready"]): number[] => ready.map(({ number }) => number);

/** Releases the first few of these. The timer comes back for the rest. */
export function release(experiment: Experiment, numbers: readonly number[]): Experiment {
  const released = participantsNumbered(experiment, numbers.slice(0, PEOPLE_AT_ONCE)).map(
    (person): Participant => {
      const isReady = person.status === "waiting";
      const releaseReason = !experiment.open ? "closed" : isReady ? "too-few-people" : "not-ready";
      const neverAnswered =
        releaseReason === "not-ready" && (person.isReadyByArrival ?? person.readyUntil === null);
      const payment = feeOf(experiment, neverAnswered ? experiment.design.pay.notReadyFee : undefined);
      return { ...person, status: "released", releaseReason, payment };
    },
  );
  return withParticipants(experiment, released);
}

/** Someone who has just arrived, or has just said so, is there. */
export function readyAt({ design }: Experiment, now: number): Pick<Participant, "status" | "readyUntil"> {
  const { readyCheck, readySeconds = STUDY_DEFAULTS.readySeconds } = design.lobby;
  return { status: "waiting", readyUntil: readyCheck ? now + readySeconds * 1000 : null };
}

export function lobbyMove(
  experiment: Experiment,
  participant: Participant,
  { type, now }: MoveOf<"ready" | "leave">,
): Result<Outcome<Experiment>> {
  const become = (change: Partial<Participant>) =>
    ok({ state: withParticipants(experiment, [{ ...participant, ...change }]) });
  const { status } = participant;
  if (!isInLobby(participant) && !(type === "leave" && status === "reading")) {
    return refuse("not-in-lobby", "You are not in the lobby.", { status });
  }
  if (type === "leave") return become({ status: "left", heldUntil: null });
  return become({ ...readyAt(experiment, now), isReadyByArrival: false });
}

/** Those who said too long ago that they were ready are asked again, and silent readers' places come free. */
function lapsedBy(experiment: Experiment, time: number): Participant[] {
  const stale = experiment.ready.filter(({ readyUntil }) => readyUntil !== null && readyUntil <= time);
  const silent = dueBy(experiment.reading, experiment.records, time);
  return participantsNumbered(experiment, [...numbersOf(stale), ...silent].slice(0, PEOPLE_AT_ONCE)).map(
    (person) =>
      person.status === "reading" ? { ...person, heldUntil: null } : { ...person, status: "not-ready" },
  );
}

const mayStart = (experiment: Experiment): boolean =>
  !experiment.isEnded && experiment.ready.length > 0 && hasAllAgents(experiment, nextTreatment(experiment));

function canStartShort(experiment: Experiment): boolean {
  const { design, ready } = experiment;
  if (design.lobby.whenTimeIsUp === "release" || !mayStart(experiment)) return false;
  return (
    ready.length >= Math.max(design.lobby.minPeople, seatsIn(fewestPeople(design, nextTreatment(experiment))))
  );
}

function startWithReady(experiment: Experiment): Outcome<Experiment> {
  const seated = experiment.ready.slice(0, seatsInNextGroup(experiment));
  return startGroup(experiment, participantsNumbered(experiment, numbersOf(seated)));
}

const hasFullGroup = (experiment: Experiment): boolean =>
  mayStart(experiment) && experiment.ready.length >= seatsInNextGroup(experiment);

/** A full group starts at once. When the wait of someone who is ready runs out, all who are ready may start. */
export const lobbyTimer: Timer<Experiment> = {
  dueAt(experiment) {
    const { ready, notReady, reading, open, pausedAt, chores, waitingAgents } = experiment;
    if (chores.length > 0 || (!open && peopleInLobby(experiment) + waitingAgents.length > 0)) return AT_ONCE;
    if (pausedAt !== null) return undefined;
    if (hasFullGroup(experiment)) return AT_ONCE;
    const times = ready.map(({ waitEndsAt, readyUntil }) => Math.min(waitEndsAt, readyUntil ?? Infinity));
    const next = Math.min(
      earliest(notReady),
      earliest(reading),
      ...times,
      ...waitingAgents.map(({ until }) => until),
    );
    return next === Infinity ? undefined : next;
  },
  fire(experiment, { at, now }) {
    if (experiment.chores.length > 0) return { state: doChore(experiment) };
    const time = at === AT_ONCE ? now : at;
    const isOver = !experiment.open && peopleInLobby(experiment) === 0;
    const gone = experiment.waitingAgents.filter(({ until }) => isOver || until <= time);
    if (gone.length > 0) return { state: withoutAgents(experiment, gone) };
    const lapsed = lapsedBy(experiment, time);
    if (lapsed.length > 0) return { state: withParticipants(experiment, lapsed) };
    if (hasFullGroup(experiment)) return startWithReady(experiment);
    const end = experiment.open ? at : Infinity;
    const isReadyOneOverdue = experiment.ready.some(({ waitEndsAt }) => waitEndsAt <= end);
    if (isReadyOneOverdue && canStartShort(experiment)) return startWithReady(experiment);
    return { state: release(experiment, waitingUntil(experiment, end)) };
  },
  // Resuming adds the whole pause, and so any outage within it.
  postpone: (experiment, ms) => (experiment.pausedAt === null ? lengthenWaits(experiment, ms) : experiment),
};
