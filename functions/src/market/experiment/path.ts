import { ok, required, type Refused, type Result, type Ruling, type Times } from "../../core/index.js";
import type { MoveOf } from "./contract.js";
import { STUDY_DEFAULTS, type Design } from "./design.js";
import type { PathStep } from "./documents.js";
import { erase } from "./erasure.js";
import type { Experiment } from "./experiment.js";
import { readyAt } from "./lobby.js";
import { hasPlayed, isInLobby, isUnderWay, type Attempt, type Participant } from "./participant.js";
import { feeOf } from "./pay.js";
import { noPlace, tooCrowded } from "./places.js";
import { isRight, readAnswers, type Answers, type Quiz } from "./questions.js";
import { refuse } from "./refusals.js";
import { withParticipants } from "./roster.js";
import { pagesOf, quizOf, surveyOf } from "./texts.js";
import { treatmentNamed } from "./treatments.js";

function stepBeforeGame(design: Design, { consentedAt, pagesRead, passedQuiz }: Participant): PathStep {
  if (design.consent !== undefined && consentedAt === null) return "consent";
  if (pagesRead < pagesOf(design.instructions).length) return "instructions";
  return design.quiz && !passedQuiz ? "quiz" : "lobby";
}

export function stepOf(design: Design, participant: Participant): PathStep {
  if (participant.status === "reading") return stepBeforeGame(design, participant);
  if (isInLobby(participant)) return "lobby";
  if (participant.status === "playing") return "game";
  return hasPlayed(participant) && design.exitSurvey?.length && !participant.survey ? "survey" : "end";
}

function unlessAt(step: PathStep, { design }: Experiment, participant: Participant): Refused | undefined {
  const now = stepOf(design, participant);
  if (now === step) return undefined;
  return refuse("wrong-step", `This belongs to the step "${step}", and you are at "${now}".`, { step: now });
}

/** Takes someone to their next step before the game, and gives them a place if they have none. */
export function moveOn(experiment: Experiment, participant: Participant, { now }: Times): Result<Experiment> {
  const { design, pausedAt, open } = experiment;
  const become = (change: Partial<Participant>) =>
    ok(withParticipants(experiment, [{ ...participant, heldUntil: null, ...change }]));
  const refusal = isUnderWay(participant) ? undefined : noPlace(experiment);
  if (refusal) return refusal;
  // The study closed while they were reading. They have given it their time, as those in the lobby have.
  if (!open) return become({ status: "released", releaseReason: "closed", payment: feeOf(experiment) });
  if (stepBeforeGame(design, participant) !== "lobby") {
    const heldUntil = now + (design.holdSeconds ?? STUDY_DEFAULTS.holdSeconds) * 1000;
    return become({ status: "reading", heldUntil });
  }
  // Resuming adds the whole pause to every wait.
  const waitEndsAt = (pausedAt ?? now) + design.lobby.waitSeconds * 1000;
  const arrival = { waitEndsAt, isPaused: pausedAt !== null, isReadyByArrival: true };
  return tooCrowded(experiment) ?? become({ ...arrival, ...readyAt(experiment, now) });
}

const stepped = (moved: Result<Experiment>): Ruling<Experiment> =>
  moved.ok ? ok({ state: moved.value }) : moved;

export function consent(
  experiment: Experiment,
  participant: Participant,
  move: MoveOf<"consent">,
): Ruling<Experiment> {
  const { agree } = move.payload;
  if (agree ? participant.consentedAt !== null : participant.status === "declined")
    return ok({ state: experiment });
  const refusal = unlessAt("consent", experiment, participant);
  if (refusal) return refusal;
  if (!agree) return ok(erase(experiment, participant, "declined"));
  return stepped(moveOn(experiment, { ...participant, consentedAt: move.at }, move));
}

export function readPage(
  experiment: Experiment,
  participant: Participant,
  move: MoveOf<"readPage">,
): Ruling<Experiment> {
  const { pagesRead } = participant;
  if (move.payload.page < pagesRead) return ok({ state: experiment });
  const refusal = unlessAt("instructions", experiment, participant);
  if (refusal) return refusal;
  if (move.payload.page > pagesRead) {
    return refuse("wrong-step", `Page ${pagesRead} comes first.`, { step: "instructions", page: pagesRead });
  }
  return stepped(moveOn(experiment, { ...participant, pagesRead: pagesRead + 1 }, move));
}

/** The log keeps only the verdict on an erased attempt: that is all that it needs to give the same study. */
const erasedAttempt = (passed: unknown): Attempt => ({ answers: {}, wrong: passed ? [] : ["erased"] });

function marked({ questions, attempts }: Quiz, earlier: readonly Attempt[], move: MoveOf<"answerQuiz">) {
  const answers = move.erased ? ok<Answers>({}) : readAnswers(move.payload.answers, questions);
  if (!answers.ok) return answers;
  const wrong = questions
    .filter((question) => !isRight(question, answers.value[question.id]))
    .map(({ id }) => id);
  const attempt = move.erased ? erasedAttempt(move.erased.passed) : { answers: answers.value, wrong };
  const made = [...earlier, attempt];
  const result = {
    passed: attempt.wrong.length === 0,
    wrong: attempt.wrong,
    attemptsLeft: attempts - made.length,
  };
  return ok({ made, result });
}

/** Sending someone away now would spoil their market for the others, so this quiz is only recorded. */
function answerTreatmentQuiz(
  experiment: Experiment,
  participant: Participant,
  quiz: Quiz,
  move: MoveOf<"answerQuiz">,
): Ruling<Experiment> {
  if (move.erased) return ok({ state: experiment });
  const earlier = participant.treatmentQuizAttempts ?? [];
  if (earlier.length >= quiz.attempts || earlier.at(-1)?.wrong.length === 0)
    return refuse("wrong-step", "You have finished this quiz.", { step: "game" });
  const marks = marked(quiz, earlier, move);
  if (!marks.ok) return marks;
  const { made: treatmentQuizAttempts, result } = marks.value;
  return ok({ state: withParticipants(experiment, [{ ...participant, treatmentQuizAttempts }]), result });
}

export function answerQuiz(
  experiment: Experiment,
  participant: Participant,
  move: MoveOf<"answerQuiz">,
): Ruling<Experiment> {
  const { design } = experiment;
  const { place, status } = participant;
  const own = place && status === "playing" && quizOf(design, treatmentNamed(design, place.treatment));
  if (own) return answerTreatmentQuiz(experiment, participant, own, move);
  const marks =
    unlessAt("quiz", experiment, participant) ??
    marked(required(quizOf(design), "quiz"), participant.quizAttempts, move);
  if (!marks.ok) return marks;
  const { made: quizAttempts, result } = marks.value;
  const { passed } = result;
  const answered = { ...participant, quizAttempts, passedQuiz: passed };
  if (passed || result.attemptsLeft > 0) {
    const moved = moveOn(experiment, answered, move);
    return moved.ok ? ok({ state: moved.value, result }) : moved;
  }
  // The budget covers only those who hold a place.
  const { failedQuizFee } = experiment.design.pay;
  const noFee = failedQuizFee ? !isUnderWay(participant) && noPlace(experiment) : true;
  const payment = noFee ? null : feeOf(experiment, failedQuizFee);
  const failed: Participant = { ...answered, status: "failed-quiz", heldUntil: null, payment };
  return ok({ state: withParticipants(experiment, [failed]), result });
}

export function answerSurvey(
  experiment: Experiment,
  participant: Participant,
  move: MoveOf<"answerSurvey">,
): Ruling<Experiment> {
  const { design } = experiment;
  const questions = participant.place
    ? surveyOf(design, treatmentNamed(design, participant.place.treatment))
    : [];
  const answers =
    unlessAt("survey", experiment, participant) ??
    (move.erased ? ok({}) : readAnswers(move.payload.answers, questions));
  if (!answers.ok) return answers;
  return ok({ state: withParticipants(experiment, [{ ...participant, survey: answers.value }]) });
}
