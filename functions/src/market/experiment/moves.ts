import { joinCodeFor, ok, SERVER, type Message, type Outcome, type Result } from "../../core/index.js";
import { introduceHost, join } from "./admission.js";
import type { ExperimentMove, MoveOf } from "./contract.js";
import { erase, subjectOf } from "./erasure.js";
import { tell, tellMarketOf, type Experiment, type Step } from "./experiment.js";
import { finishGroup, marketsInPlay } from "./group.js";
import { lengthenWaits, lobbyMove, release, waitingUntil } from "./lobby.js";
import { isErased, isUnderWay, type Participant, type Payment } from "./participant.js";
import { answerQuiz, answerSurvey, consent, readPage } from "./path.js";
import { feeOf } from "./pay.js";
import { refuse } from "./refusals.js";
import { findById, findByUid, withParticipants } from "./roster.js";

type Acted = Result<Outcome<Experiment>>;

/** Marks an input that holds someone's id or answers, so that an erasure finds it. */
const concerning = (participant: Participant, acted: Acted): Acted =>
  acted.ok ? ok({ ...acted.value, subject: subjectOf(participant) }) : acted;

function participantMove(
  experiment: Experiment,
  move: MoveOf<"consent" | "readPage" | "answerQuiz" | "ready" | "leave" | "answerSurvey">,
): Acted {
  const participant = findByUid(experiment, move.uid);
  if (!participant) return refuse("not-a-member", "You are not a participant in this study.");
  switch (move.type) {
    case "consent":
      return consent(experiment, participant, move);
    case "readPage":
      return readPage(experiment, participant, move);
    case "answerQuiz":
      return concerning(participant, answerQuiz(experiment, participant, move));
    case "answerSurvey":
      return concerning(participant, answerSurvey(experiment, participant, move));
    case "ready":
    case "leave":
      return lobbyMove(experiment, participant, move);
  }
}

function tellMarketsInPlay(experiment: Experiment, type: string): Message[] {
  return marketsInPlay(experiment).map((group) => tell(experiment, group, type, {}));
}

function pauseOrResume(experiment: Experiment, { type, at, now }: MoveOf<"pause" | "resume">): Step {
  const { pausedAt } = experiment;
  const messages = tellMarketsInPlay(experiment, type);
  // A pause lengthens no wait, but it too must fetch those in the lobby: their views show whether a clock runs.
  const lengthened = lengthenWaits(experiment, type === "pause" ? 0 : now - (pausedAt ?? now));
  return { state: { ...lengthened, pausedAt: type === "pause" ? (pausedAt ?? at) : null }, messages };
}

function endEarly(experiment: Experiment, { rulesVersion }: MoveOf<"endEarly">): Step {
  const closed = { ...experiment, open: false, pausedAt: rulesVersion === 1 ? experiment.pausedAt : null };
  return {
    state: release(closed, waitingUntil(experiment, Infinity)),
    messages: tellMarketsInPlay(experiment, "endEarly"),
  };
}

/** The fee that they had earned, or the show-up fee if they had reached the lobby and the budget covers them. */
function feeOnRemoval(experiment: Experiment, participant: Participant): Payment | null {
  if (participant.payment) return feeOf(experiment, participant.payment.showUpFee);
  const isCovered = experiment.design.pay.budget === undefined || isUnderWay(participant);
  return participant.waitEndsAt !== null && isCovered ? feeOf(experiment) : null;
}

function remove(experiment: Experiment, participant: Participant, duplicate = participant.duplicate): Step {
  const payment = duplicate ? null : feeOnRemoval(experiment, participant);
  const removed: Participant = {
    ...participant,
    status: "removed",
    heldUntil: null,
    rejoinCode: null,
    duplicate,
    payment,
  };
  return {
    state: withParticipants(experiment, [removed]),
    messages: tellMarketOf(experiment, participant, "remove"),
  };
}

function issueRejoinCode(experiment: Experiment, participant: Participant): Outcome<Experiment> {
  const code = joinCodeFor(experiment.secret, "rejoin", experiment.codesIssued);
  const state = withParticipants(experiment, [{ ...participant, rejoinCode: code }]);
  return { state: { ...state, codesIssued: experiment.codesIssued + 1 }, result: { code } };
}

const UNKNOWN = refuse(
  "unknown-participant",
  "Nobody has this participant id, or their data has been erased.",
);

function moveAboutOne(experiment: Experiment, move: MoveOf<"remove" | "issueRejoinCode">): Acted {
  const participant = findById(experiment, move.payload.participantId);
  if (!participant || isErased(participant)) return UNKNOWN;
  const outcome =
    move.type === "remove"
      ? remove(experiment, participant, move.payload.duplicate)
      : issueRejoinCode(experiment, participant);
  return concerning(participant, ok(outcome));
}

function eraseOne(experiment: Experiment, { uid, payload: { participantId } }: MoveOf<"erase">): Acted {
  const named =
    participantId === undefined ? findByUid(experiment, uid) : findById(experiment, participantId);
  if (!experiment.hosts.includes(uid) && named?.uid !== uid && uid !== SERVER) {
    return refuse("not-allowed", "Only a host can erase someone else's data.", { by: "host" });
  }
  if (!named) return UNKNOWN;
  return concerning(named, ok({ ...erase(experiment, named, "erased"), result: { number: named.number } }));
}

function changeCode(experiment: Experiment, { which }: MoveOf<"changeCode">["payload"]): Outcome<Experiment> {
  const field = which === "join" ? "joinCode" : "hostCode";
  const code = joinCodeFor(experiment.secret, experiment[field]);
  return { state: { ...experiment, [field]: code }, result: { code } };
}

export function act(experiment: Experiment, move: Exclude<ExperimentMove, { type: "create" }>): Acted {
  switch (move.type) {
    case "join":
      return join(experiment, move);
    case "timeUp":
      return ok({ state: experiment });
    case "pause":
    case "resume":
      return ok(pauseOrResume(experiment, move));
    case "extend":
      return ok({ state: lengthenWaits(experiment, move.payload.seconds * 1000) });
    case "close":
      return ok({ state: { ...experiment, open: false } });
    case "endEarly":
      return ok(endEarly(experiment, move));
    case "remove":
    case "issueRejoinCode":
      return moveAboutOne(experiment, move);
    case "erase":
      return eraseOne(experiment, move);
    case "changeCode":
      return ok(changeCode(experiment, move.payload));
    case "marketFinished":
      return ok({ state: finishGroup(experiment, move.payload) });
    case "introduceHost":
      return ok(introduceHost(experiment, move.payload));
    default:
      return participantMove(experiment, move);
  }
}
