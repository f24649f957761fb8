import { joinCodeViews, required, sumOf, type Data, type Views } from "../../core/index.js";
import { seatsIn } from "./design.js";
import type { ExperimentMonitor, ParticipantView } from "./documents.js";
import { assignmentSeedOf, hostCodeOf, joinCodeOf, type Experiment } from "./experiment.js";
import { peopleIn, seatsInNextGroup } from "./group.js";
import { readyPeople } from "./lobby.js";
import { isInLobby, statusSchema, type Participant, type ReleaseReason, type Status } from "./participant.js";
import { centsOf, completionCodeOf, paymentOf } from "./pay.js";

const STATUS_MESSAGES: Record<Status, string> = {
  "not-ready": "Tell us when you are ready to begin.",
  waiting: "You are in the lobby, waiting for other participants.",
  playing: "Your market is in play.",
  finished: "You have finished. Thank you for taking part.",
  "dropped-out": "Your market finished while you were away.",
  released: "We could not give you a place in a market.",
  left: "You have left the lobby.",
  removed: "The host has removed you from this study.",
};

const RELEASE_MESSAGES: Record<ReleaseReason, string> = {
  "too-few-people": "Too few participants arrived in time.",
  "not-ready": "You did not confirm in time that you were ready.",
  closed: "The study has closed.",
};

function participantView(experiment: Experiment, participant: Participant, number: number): ParticipantView {
  const { id, status, releaseReason, place, points } = participant;
  const why = status === "released" && releaseReason ? ` ${RELEASE_MESSAGES[releaseReason]}` : "";
  const isTimed = isInLobby(participant) && experiment.pausedAt === null;
  return {
    seat: id,
    number,
    status,
    message: STATUS_MESSAGES[status] + why,
    joinedAt: new Date(participant.joinedAt),
    waitEndsAt: isTimed ? new Date(participant.waitEndsAt) : null,
    releaseReason,
    market: place && { ...place, id: required(experiment.groups[place.group - 1], "group").marketId },
    points,
    payment: paymentOf(participant, experiment.design.pay),
    completionCode: completionCodeOf(participant, experiment),
  };
}

function monitorView(experiment: Experiment, people: readonly ParticipantView[]): ExperimentMonitor {
  const { design } = experiment;
  const counts = statusSchema.options.map((status) => [
    status,
    people.filter((one) => one.status === status).length,
  ]);
  return {
    joinCode: joinCodeOf(experiment),
    hostCode: hostCodeOf(experiment),
    seed: assignmentSeedOf(experiment),
    design,
    participants: Object.fromEntries(counts) as Record<Status, number>,
    treatments: design.treatments.map((treatment) => {
      const groups = experiment.groups.filter((group) => group.treatment === treatment.name);
      const finished = groups.filter((group) => group.finished).length;
      return {
        name: treatment.name,
        markets: groups.length,
        finished,
        people: seatsIn(peopleIn(experiment, treatment)),
      };
    }),
    totalPay: sumOf(people, ({ payment }) => (payment ? centsOf(payment.total) : 0)) / 100,
  };
}

export function experimentViews(experiment: Experiment): Views {
  const { design, hosts, participants, open, pausedAt } = experiment;
  const people = participants.map((participant, index) =>
    participantView(experiment, participant, index + 1),
  );
  const monitor = monitorView(experiment, people);
  const codes = [
    monitor.joinCode,
    monitor.hostCode,
    ...participants.flatMap(({ rejoinCode }) => rejoinCode ?? []),
  ];
  const views: Record<string, Data> = {
    "": { name: design.name, hosts, open, paused: pausedAt !== null, pay: design.pay },
    "lobby/current": { waiting: readyPeople(experiment).length, needed: seatsInNextGroup(experiment) },
    "monitor/current": monitor,
    ...joinCodeViews("marketExperiments", experiment.id, codes),
  };
  for (const person of people) views[`participants/${person.seat}`] = person;
  return views;
}
