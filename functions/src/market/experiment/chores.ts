// A change to many people is made a few at a time. The timer does the rest at once, before any other input.
import { getRecords, required } from "../../core/index.js";
import { dueBy } from "./deadlines.js";
import { STUDY_DEFAULTS } from "./design.js";
import { marketsFinished, type Chore, type Experiment } from "./experiment.js";
import { withGroupFinished } from "./group.js";
import type { Participant } from "./participant.js";
import { feeOf, paymentFor } from "./pay.js";
import { participantsNumbered, withParticipants } from "./roster.js";

/** With the longest answers that are allowed, their records and views still fit in one commit. */
export const PEOPLE_AT_ONCE = 10;

type ChoreOf<Kind> = Extract<Chore, { kind: Kind }>;
type Progress = readonly [done: Experiment, left: Chore | false];

/** The numbers of those in the lobby whose wait has run out by then, the ready first. */
export function waitingUntil({ ready, notReady, records }: Experiment, time: number): number[] {
  const overdue = ready.filter(({ waitEndsAt }) => waitEndsAt <= time).map(({ number }) => number);
  return [...overdue, ...dueBy(notReady, records, time)];
}

function lengthen(experiment: Experiment, chore: ChoreOf<"lengthen">): Progress {
  const left = waitingUntil(experiment, Infinity)
    .filter((number) => number > chore.afterNumber)
    .sort((a, b) => a - b);
  const numbers = left.splice(0, PEOPLE_AT_ONCE);
  const longer = participantsNumbered(experiment, numbers).map((person) => ({
    ...person,
    waitEndsAt: required(person.waitEndsAt, "wait") + chore.ms,
    isPaused: experiment.pausedAt !== null,
  }));
  return [
    withParticipants(experiment, longer),
    left.length > 0 && { ...chore, afterNumber: Math.max(...numbers) },
  ];
}

function seat(experiment: Experiment, chore: ChoreOf<"seat">): Progress {
  const people = [...chore.people];
  const first = people.splice(0, PEOPLE_AT_ONCE);
  const seated = participantsNumbered(
    experiment,
    first.map(({ number }) => number),
  ).map((person, i): Participant => ({
    ...person,
    // If the study halted half way, they may have been erased since.
    status: person.status === "waiting" ? "playing" : person.status,
    place: required(first[i], "seat").place,
  }));
  return [withParticipants(experiment, seated), people.length > 0 && { ...chore, people }];
}

function settled(
  experiment: Experiment,
  participant: Participant,
  { players }: ChoreOf<"settle">,
): Participant {
  const { design, decimals } = experiment;
  const { seat, role } = required(participant.place, "place");
  // A bot may have been given the seat of someone who was removed before round 1.
  const player = players.find((other) => other.seat === seat && !other.isBot);
  if (!player) return participant;
  const { totalScore: points, turnShare } = player;
  const reported = { ...participant, points, turnShare, bots: players.filter(({ isBot }) => isBot).length };
  if (participant.status !== "playing") return reported;
  return {
    ...reported,
    status: turnShare >= (design.minTurnShare ?? STUDY_DEFAULTS.minTurnShare) ? "finished" : "dropped-out",
    payment: turnShare > 0 ? paymentFor(points, design.pay, role, decimals) : feeOf(experiment),
    batch: marketsFinished(experiment) + 1,
  };
}

/** The market counts as finished only with its last person, so that a batch of bonuses is always whole. */
function settle(experiment: Experiment, chore: ChoreOf<"settle">): Progress {
  const people = [...chore.people];
  const first = participantsNumbered(experiment, people.splice(0, PEOPLE_AT_ONCE));
  const next = withParticipants(
    experiment,
    first.map((person) => settled(experiment, person, chore)),
  );
  if (people.length > 0) return [next, { ...chore, people }];
  const { treatment } = required(getRecords(next.records, "groups", [chore.group])[0], "group");
  return [withGroupFinished(next, chore.group, treatment), false];
}

/** Takes the first chore one step further. */
export function doChore(experiment: Experiment): Experiment {
  const [chore, ...later] = experiment.chores;
  if (!chore) return experiment;
  const [done, left] =
    chore.kind === "lengthen"
      ? lengthen(experiment, chore)
      : chore.kind === "seat"
        ? seat(experiment, chore)
        : settle(experiment, chore);
  return { ...done, chores: left ? [left, ...later] : later };
}

/** Others are waiting only in a halted study, where the one at their head may be what fails. */
export function withChore(experiment: Experiment, chore: Chore): Experiment {
  const listed = { ...experiment, chores: [...experiment.chores, chore] };
  return experiment.chores.length > 0 ? listed : doChore(listed);
}

/** Also shows everyone in the lobby whether their clock runs. */
export const lengthenWaits = (experiment: Experiment, ms: number): Experiment =>
  withChore(experiment, { kind: "lengthen", ms, afterNumber: 0 });

/** Settles the status and the pay of a market's people. */
export function finishGroup(
  experiment: Experiment,
  report: Pick<ChoreOf<"settle">, "group" | "players">,
): Experiment {
  const { people } = required(getRecords(experiment.records, "groups", [report.group])[0], "group");
  return withChore(experiment, { kind: "settle", people, ...report });
}
