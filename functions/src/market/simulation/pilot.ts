import { randomFor, type Random } from "../../core/index.js";
import type { Design } from "../experiment/design.js";
import { newExperiment } from "../experiment/experiment.js";
import { newParticipant } from "../experiment/participant.js";
import { decimalsOf, paymentFor } from "../experiment/pay.js";
import type { Answers, Question, Quiz } from "../experiment/questions.js";
import { pagesOf, quizOf, surveyOf } from "../experiment/texts.js";
import { treatmentNamed } from "../experiment/treatments.js";
import { participantView } from "../experiment/views.js";
import { standIns } from "./botMarket.js";
import type { MarketTranscript } from "../transcript.js";
import type { StudyTranscript } from "../export/study.js";

const SCALE_LENGTH = 10;

function madeUpAnswer(question: Question, random: Random): Answers[string] {
  if (question.type === "choice") return random.pick(question.choices);
  if (question.type === "text") return "Made up for the pilot";
  const { max, min = (max ?? SCALE_LENGTH) - SCALE_LENGTH } = question;
  return Math.min(min + random.int(0, Math.min((max ?? Infinity) - min, SCALE_LENGTH) | 0), max ?? Infinity);
}

/**
 * Markets that bots played, as a study with a made-up participant for each seat that is a person's, so that an analysis can be
 * tried on every file. Each consents, passes the quiz at once, and answers the survey at random.
 */
export function pilotStudy(
  design: Design,
  markets: readonly MarketTranscript[],
  seed: string,
): StudyTranscript {
  const id = "pilot";
  const decimals = decimalsOf(design.pay.currency);
  const experiment = newExperiment({ id, secret: seed, design, decimals, hosts: [] });
  const seats = markets.flatMap((market) => standIns(design, market).map((player) => ({ market, player })));
  const participants = seats.map(({ market, player: { role, seat, totalScore } }, index) => {
    const number = index + 1;
    const random = randomFor(seed, "survey", number);
    const { group = 0, treatment = "" } = market.monitor.experiment ?? {};
    const own = treatmentNamed(design, treatment);
    const passed = (quiz: Quiz | undefined) =>
      quiz && [{ answers: Object.fromEntries(quiz.questions.map((one) => [one.id, one.answer])), wrong: [] }];
    return participantView(experiment, {
      ...newParticipant({ number, id: `bot${number}`, hasPlatformId: true, uid: "", joinedAt: 0 }),
      status: "finished",
      parameters: Object.fromEntries((design.keepParameters ?? []).map((name) => [name, id])),
      consentedAt: 0,
      pagesRead: pagesOf(design.instructions).length,
      quizAttempts: passed(quizOf(design)) ?? [],
      treatmentQuizAttempts: passed(quizOf(design, own)),
      passedQuiz: true,
      place: { group, role, seat, marketId: market.id, treatment },
      points: totalScore,
      turnShare: 1,
      survey: Object.fromEntries(surveyOf(design, own).map((one) => [one.id, madeUpAnswer(one, random)])),
      payment: paymentFor(totalScore, design.pay, role, decimals),
    });
  });
  return { id, design, participants, markets, isPilot: true };
}
