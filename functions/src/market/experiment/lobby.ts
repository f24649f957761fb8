import type { Timer } from "../../core/index.js";
import { withParticipants, type Experiment, type Step } from "./experiment.js";
import { seatsInNextGroup, startGroup } from "./group.js";
import { isInLobby, type Participant, type ReleaseReason } from "./participant.js";

const AT_ONCE = 0;
/** A producer and a consumer. */
const SMALLEST_MARKET = 2;

/** Those who have waited longest come first. */
export function readyPeople({ participants }: Experiment): Participant[] {
  return participants
    .filter(({ status }) => status === "waiting")
    .sort((a, b) => a.waitEndsAt - b.waitEndsAt);
}

function fullGroup(experiment: Experiment): Participant[] | undefined {
  const ready = readyPeople(experiment);
  const seats = seatsInNextGroup(experiment);
  return ready.length >= seats ? ready.slice(0, seats) : undefined;
}

function canStartShort({ design: { lobby } }: Experiment, people: number): boolean {
  if (lobby.whenTimeIsUp === "release" || people < lobby.minPeople) return false;
  return lobby.whenTimeIsUp === "fill-with-bots" || people >= SMALLEST_MARKET;
}

export function release(experiment: Experiment, people: readonly Participant[]): Experiment {
  const reasonFor = ({ status }: Participant): ReleaseReason => {
    if (!experiment.open) return "closed";
    return status === "waiting" ? "too-few-people" : "not-ready";
  };
  return withParticipants(
    experiment,
    people.map((person) => ({ ...person, status: "released", releaseReason: reasonFor(person) })),
  );
}

/** Someone's wait has run out. If they are ready, everyone who is ready may start with them. */
function endWaits(experiment: Experiment, overdue: readonly Participant[]): Step {
  const ready = readyPeople(experiment);
  if (overdue.some(({ status }) => status === "waiting") && canStartShort(experiment, ready.length)) {
    return startGroup(experiment, ready);
  }
  return { state: release(experiment, overdue), messages: [] };
}

/** A full group starts at once. Otherwise the lobby moves when the longest wait in it runs out. */
export const lobbyTimer: Timer<Experiment> = {
  dueAt(experiment) {
    const inLobby = experiment.participants.filter(isInLobby);
    if (inLobby.length === 0 || experiment.pausedAt !== null) return undefined;
    if (!experiment.open || fullGroup(experiment)) return AT_ONCE;
    return Math.min(...inLobby.map(({ waitEndsAt }) => waitEndsAt));
  },
  fire(experiment, { at }) {
    const group = fullGroup(experiment);
    if (group) return startGroup(experiment, group);
    const isOverdue = ({ waitEndsAt }: Participant): boolean => !experiment.open || waitEndsAt <= at;
    return endWaits(experiment, experiment.participants.filter(isInLobby).filter(isOverdue));
  },
};

export function lengthenWaits(experiment: Experiment, ms: number): Experiment {
  const inLobby = experiment.participants.filter(isInLobby);
  const longer = inLobby.map((person) => ({ ...person, waitEndsAt: person.waitEndsAt + ms }));
  return withParticipants(experiment, longer);
}
