import { recordsInHand, required, type Data, type Views } from "../../core/index.js";
import { takesAgents } from "./agents.js";
import type { Design } from "./design.js";
import {
  milestoneSchema,
  type ExperimentMonitor,
  type Milestone,
  type ParticipantView,
} from "./documents.js";
import { completionCodeOf, EXITS, redirectFor } from "./exits.js";
import { assignmentSeedOf, marketsFinished, type Agent, type Experiment } from "./experiment.js";
import { peopleIn, seatsInNextGroup } from "./group.js";
import {
  isErased,
  isInLobby,
  statusSchema,
  type Participant,
  type ReleaseReason,
  type Status,
} from "./participant.js";
import { personKey } from "./participantId.js";
import { stepOf } from "./path.js";
import { budgetLeft, noPlace } from "./places.js";
import { countOf } from "./roster.js";
import { pagesOf, pathOf, textsId } from "./texts.js";
import { treatmentNamed, disclosureOf, seatsIn } from "./treatments.js";

const STATUS_MESSAGES: Record<Status, string> = {
  reading: "Please read on. No clock is running yet.",
  declined: "You have chosen not to take part. Nothing that identifies you has been kept.",
  "failed-quiz": "You did not pass the quiz, so you cannot take part.",
  "not-ready": "Tell us when you are ready to begin.",
  waiting: "You are in the lobby, waiting for other participants.",
  playing: "Your market is in play. Even if you leave it, your pay and code will be here when it ends.",
  finished: "You have finished. Thank you for taking part.",
  "dropped-out": "Your market finished while you were away.",
  released: "We could not give you a place in a market.",
  left: "You have left the lobby.",
  removed: "The host has removed you from this study.",
  erased: "Your data has been erased.",
};

const RELEASE_MESSAGES: Record<ReleaseReason, string> = {
  "too-few-people": "Too few participants arrived in time.",
  "not-ready": "You did not confirm in time that you were ready.",
  closed: "The study has closed.",
};

function messageFor({ status, releaseReason, turnShare }: Participant): string {
  const message = STATUS_MESSAGES[status];
  if (status === "released" && releaseReason) return `${message} ${RELEASE_MESSAGES[releaseReason]}`;
  if (status === "dropped-out" && turnShare !== null)
    return "Your market has finished, but you missed too many turns.";
  return message;
}

const dateOf = (time: number | null): Date | null => (time === null ? null : new Date(time));

const seatedAt = (place: Participant["place"]): ParticipantView["market"] =>
  place && { group: place.group, role: place.role, seat: place.seat, id: place.marketId };

function agentView(experiment: Experiment, { role, place, waitsUntil }: Agent): Data {
  const texts = place && textsId(experiment, treatmentNamed(experiment.design, place.treatment), "game");
  return { role, waitsUntil: dateOf(waitsUntil), market: seatedAt(place), textsId: texts };
}

export function participantView(experiment: Experiment, participant: Participant): ParticipantView {
  const { design } = experiment;
  const { status, place } = participant;
  const step = stepOf(design, participant);
  const completionCode = step === "end" ? completionCodeOf(experiment, participant) : null;
  const isKept = !isErased(participant);
  const exit = step === "end" ? EXITS[status] : undefined;
  const treatment = place && treatmentNamed(design, place.treatment);
  const isDisclosed = step === "end" && treatment && disclosureOf(design, treatment) !== "never";
  const participantId = isKept ? participant.id : null;
  return {
    seat: participant.id,
    number: participant.number,
    status,
    step,
    message: messageFor(participant),
    hasPlatformId: participant.hasPlatformId,
    parameters: participant.parameters,
    joinedAt: new Date(participant.joinedAt),
    consentedAt: dateOf(participant.consentedAt),
    pagesRead: participant.pagesRead,
    quizAttempts: participant.quizAttempts,
    passedQuiz: participant.passedQuiz,
    waitEndsAt: isInLobby(participant) && !participant.isPaused ? dateOf(participant.waitEndsAt) : null,
    readyUntil: status === "waiting" ? dateOf(participant.readyUntil) : null,
    releaseReason: participant.releaseReason,
    market: seatedAt(place),
    textsId: treatment && textsId(experiment, treatment, step),
    idKey: participantId && personKey(participantId),
    ...(participant.treatmentQuizAttempts && { treatmentQuizAttempts: participant.treatmentQuizAttempts }),
    ...(isKept && participant.batch && { batch: participant.batch }),
    points: isKept ? participant.points : null,
    turnShare: isKept ? participant.turnShare : null,
    bots: isDisclosed ? participant.bots : null,
    survey: isKept ? participant.survey : null,
    payment: isKept ? participant.payment : null,
    duplicate: participant.duplicate,
    completionCode,
    redirectUrl: exit ? redirectFor(design, exit, { code: completionCode, participantId }) : null,
  };
}

function milestonesOf({ consent, instructions, quiz, exitSurvey }: Design): Milestone[] {
  const has: Partial<Record<Milestone, boolean>> = {
    consented: consent !== undefined,
    instructed: pagesOf(instructions).length > 0,
    passedQuiz: quiz !== undefined,
    surveyed: !!exitSurvey?.length,
  };
  return milestoneSchema.options.filter((milestone) => has[milestone] ?? true);
}

function monitorView(experiment: Experiment): ExperimentMonitor {
  const { design, joinCode, hostCode, markets } = experiment;
  const unit = 10 ** experiment.decimals;
  const left = budgetLeft(experiment);
  return {
    joinCode,
    hostCode,
    ...(takesAgents(experiment) && { agentCode: experiment.agentCode }),
    waitingAgents: experiment.waitingAgents.length,
    bonusBatch: marketsFinished(experiment),
    paidBatch: experiment.paidBatch,
    seed: assignmentSeedOf(experiment),
    design,
    participants: Object.fromEntries(
      statusSchema.options.map((status) => [status, countOf(experiment, status)]),
    ) as Record<Status, number>,
    treatments: design.treatments.map((treatment, index) => {
      const { started, finished } = required(markets[index], "count of markets");
      return {
        name: treatment.name,
        markets: started,
        finished,
        people: seatsIn(peopleIn(experiment, treatment)),
      };
    }),
    totalPay: countOf(experiment, "owed") / unit,
    funnel: milestonesOf(design).map((milestone) => ({ milestone, people: countOf(experiment, milestone) })),
    placesTaken: countOf(experiment, "places"),
    budgetLeft: left === null ? null : left / unit,
    hasRoom: !noPlace(experiment),
  };
}

export function experimentViews(experiment: Experiment): Views {
  const { design, hosts, open, pausedAt, ready, records } = experiment;
  const { budget, ...pay } = design.pay;
  const views: Record<string, Data> = {
    "": { name: design.name, hosts, open, paused: pausedAt !== null, pay },
    "path/current": pathOf(design),
    "lobby/current": { waiting: ready.length, needed: seatsInNextGroup(experiment) },
    "monitor/current": monitorView(experiment),
  };
  for (const participant of recordsInHand(records, "participants")) {
    views[`participants/${participant.id}`] = participantView(experiment, participant);
  }
  for (const agent of recordsInHand(records, "agents"))
    views[`agents/${agent.uid}`] = agentView(experiment, agent);
  return views;
}
