import { joinCodeFor, ok, SERVER, type Message, type Outcome, type Ruling } from "../../core/index.js";
import { introduceHost, join } from "./admission.js";
import { findAgent, withoutAgents, agentWaits } from "./agents.js";
import { lengthenWaits, waitingUntil, finishGroup } from "./chores.js";
import type { ExperimentMove, MoveOf } from "./contract.js";
import { erase, subjectOf } from "./erasure.js";
import { marketsFinished, tell, tellMarketOf, type Experiment } from "./experiment.js";
import { marketsInPlay } from "./group.js";
import { lobbyMove, release } from "./lobby.js";
import { isErased, isUnderWay, type Participant, type Payment } from "./participant.js";
import { answerQuiz, answerSurvey, consent, readPage } from "./path.js";
import { feeOf, mostOwed } from "./pay.js";
import { budgetLeft } from "./places.js";
import { refuse } from "./refusals.js";
import { findById, findByUid, withParticipants } from "./roster.js";

/** Marks an input that holds someone's id or answers, so that an erasure finds it. */
const concerning = (participant: Participant, acted: Ruling<Experiment>): Ruling<Experiment> =>
  acted.ok ? ok({ ...acted.value, subject: subjectOf(participant) }) : acted;

function agentMove(experiment: Experiment, { uid, type, now }: ExperimentMove): Ruling<Experiment> {
  const agent = findAgent(experiment, uid);
  if (!agent) return refuse("not-a-member", "You are not a participant in this study.");
  if (agent.waitsUntil === null) return refuse("not-in-lobby", "You are not in the lobby.");
  return ok({
    state: type === "leave" ? withoutAgents(experiment, [agent]) : agentWaits(experiment, agent, now),
  });
}

function participantMove(
  experiment: Experiment,
  move: MoveOf<"consent" | "readPage" | "answerQuiz" | "ready" | "leave" | "answerSurvey">,
): Ruling<Experiment> {
  const participant = findByUid(experiment, move.uid);
  if (!participant) return agentMove(experiment, move);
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

function pauseOrResume(
  experiment: Experiment,
  { type, at, now }: MoveOf<"pause" | "resume">,
): Outcome<Experiment> {
  const { pausedAt } = experiment;
  const messages = tellMarketsInPlay(experiment, type);
  const state = { ...experiment, pausedAt: type === "pause" ? (pausedAt ?? at) : null };
  return { state: lengthenWaits(state, type === "pause" ? 0 : now - (pausedAt ?? now)), messages };
}

/** Closes, and starts no last market. */
function ended(experiment: Experiment): Experiment {
  const closed = { ...experiment, open: false, isEnded: true };
  return closed.chores.length > 0 ? closed : release(closed, waitingUntil(closed, Infinity));
}

function markPaid(experiment: Experiment, batch: number): Ruling<Experiment> {
  const latest = marketsFinished(experiment);
  if (batch > latest)
    return refuse("unknown-batch", `There is no batch ${batch} yet: the latest is ${latest}.`, { latest });
  const paidBatch = Math.max(batch, experiment.paidBatch);
  return ok({ state: { ...experiment, paidBatch }, result: { paidBatch } });
}

/** The fee that they had earned, or the show-up fee if they had reached the lobby and the budget covers them. */
function feeOnRemoval(experiment: Experiment, participant: Participant): Payment | null {
  if (participant.payment) return feeOf(experiment, participant.payment.showUpFee);
  const isCovered = isUnderWay(participant) || (budgetLeft(experiment) ?? Infinity) >= mostOwed(experiment);
  return participant.waitEndsAt !== null && isCovered ? feeOf(experiment) : null;
}

function remove(
  experiment: Experiment,
  participant: Participant,
  duplicate = participant.duplicate,
): Outcome<Experiment> {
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

function moveAboutOne(
  experiment: Experiment,
  move: MoveOf<"remove" | "issueRejoinCode">,
): Ruling<Experiment> {
  const participant = findById(experiment, move.payload.participantId);
  if (!participant || isErased(participant)) return UNKNOWN;
  const outcome =
    move.type === "remove"
      ? remove(experiment, participant, move.payload.duplicate)
      : issueRejoinCode(experiment, participant);
  return concerning(participant, ok(outcome));
}

function eraseOne(
  experiment: Experiment,
  { uid, payload: { participantId } }: MoveOf<"erase">,
): Ruling<Experiment> {
  const named =
    participantId === undefined ? findByUid(experiment, uid) : findById(experiment, participantId);
  if (!experiment.hosts.includes(uid) && named?.uid !== uid && uid !== SERVER) {
    return refuse("not-allowed", "Only a host can erase someone else's data.", { by: "host" });
  }
  if (!named) return UNKNOWN;
  return concerning(named, ok({ ...erase(experiment, named, "erased"), result: { number: named.number } }));
}

function changeCode(experiment: Experiment, { which }: MoveOf<"changeCode">["payload"]): Outcome<Experiment> {
  const field = `${which}Code` as const;
  const code = joinCodeFor(experiment.secret, experiment[field]);
  return { state: { ...experiment, [field]: code }, result: { code } };
}

export function act(
  experiment: Experiment,
  move: Exclude<ExperimentMove, { type: "create" }>,
): Ruling<Experiment> {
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
      // Starting a market may be what halted it.
      return ok({ state: move.whileHalted ? ended(experiment) : { ...experiment, open: false } });
    case "endEarly":
      return ok({
        state: ended({ ...experiment, pausedAt: null }),
        messages: tellMarketsInPlay(experiment, "endEarly"),
      });
    case "markPaid":
      return markPaid(experiment, move.payload.batch);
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
