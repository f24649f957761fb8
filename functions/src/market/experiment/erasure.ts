import type { Data, Erasure, Outcome } from "../../core/index.js";
import { tellMarketOf, type Experiment } from "./experiment.js";
import { isErased, type Participant } from "./participant.js";
import { aliasOf } from "./participantId.js";
import { isRight, readAnswers, type Answers } from "./questions.js";
import { withParticipants } from "./roster.js";
import { quizOf } from "./texts.js";

export const subjectOf = ({ number }: Participant): string => String(number);

const fieldsOf = (value: unknown): Data => (typeof value === "object" && value ? (value as Data) : {});

function passed({ design }: Experiment, payload: Data): boolean {
  const questions = quizOf(design)?.questions ?? [];
  const answers = readAnswers(payload.answers as Answers, questions);
  return answers.ok && questions.every((question) => isRight(question, answers.value[question.id]));
}

/** How the log and the receipts are rewritten. A replay then meets this person under their alias from the start. */
export function erasureOf(experiment: Experiment, participant: Participant): Erasure {
  const alias = aliasOf(participant.number);
  return {
    subject: subjectOf(participant),
    redact(action) {
      const payload = fieldsOf(action.payload);
      switch (action.type) {
        case "join":
          return {
            payload: { code: payload.code, participantId: alias },
            result: { role: "participant", seat: alias },
          };
        case "answerQuiz":
          return { payload: { answers: {} }, result: null, erased: { passed: passed(experiment, payload) } };
        case "answerSurvey":
          return { payload: { answers: {} } };
        default:
          return { payload: "participantId" in payload ? { ...payload, participantId: alias } : payload };
      }
    },
  };
}

/**
 * What stays is a number, how far it came and when, the seat whose moves the others' scores depend on, what the
 * budget has spent on it, and the uid, by which the person's own device shows that this was done.
 */
export function erase(
  experiment: Experiment,
  participant: Participant,
  status: "erased" | "declined",
): Outcome<Experiment> {
  const erasure = erasureOf(experiment, participant);
  if (isErased(participant)) return { state: experiment, erasure };
  const erased: Participant = {
    ...participant,
    id: aliasOf(participant.number),
    hasPlatformId: false,
    parameters: {},
    status,
    heldUntil: null,
    quizAttempts: [],
    treatmentQuizAttempts: undefined,
    survey: participant.survey && {},
    rejoinCode: null,
  };
  const messages = tellMarketOf(experiment, participant, "erase");
  return { state: withParticipants(experiment, [erased]), messages, erasure };
}
