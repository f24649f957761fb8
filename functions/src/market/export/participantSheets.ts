import { sheet, type Cell, type Column, type Sheet } from "../../core/index.js";
import type { Design } from "../experiment/design.js";
import type { ParticipantView } from "../experiment/documents.js";
import { isErased } from "../experiment/participant.js";
import type { Answers, Question } from "../experiment/questions.js";
import { pagesOf } from "../experiment/texts.js";
import type { MarketTranscript } from "../transcript.js";
import { column, treatmentOf } from "./columns.js";

type PersonColumn = Column<ParticipantView>;

const numberColumn: PersonColumn = column(
  "participant",
  "Their number in order of arrival; the other files use it in place of the id",
  ({ number }) => number,
);

/** Someone who declined is counted, and no more. */
export const personColumns: PersonColumn[] = [
  numberColumn,
  column("participantId", "The recruiting platform's id", (person) =>
    isErased(person) ? null : person.seat,
  ),
  column(
    "status",
    "finished, dropped-out, removed, released, left, playing, waiting or not-ready",
    ({ status }) => status,
  ),
  column("points", "Their total score, once their market has finished", ({ points }) => points),
  column("completionCode", "The code that they were shown", ({ completionCode }) => completionCode),
];

function placeColumns(markets: readonly MarketTranscript[]): PersonColumn[] {
  const treatments = new Map(markets.map((market) => [market.id, treatmentOf(market)]));
  return [
    column(
      "releaseReason",
      "Why the lobby let them go: too-few-people, not-ready or closed",
      (row) => row.releaseReason,
    ),
    column("joinedAt", "When they arrived, in UTC", (person) => (isErased(person) ? null : person.joinedAt)),
    column(
      "market",
      "As in markets.csv; empty if they were never seated",
      ({ market }) => market?.id ?? null,
    ),
    column("treatment", "The treatment's name", ({ market }) => treatments.get(market?.id ?? "") ?? null),
    column("role", "producer or consumer", ({ market }) => market?.role ?? null),
    column("seat", "As in players.csv", ({ market }) => market?.seat ?? null),
  ];
}

/** Only those of the steps that the study has, and of what somebody's record holds. */
function pathColumns(design: Design, people: readonly ParticipantView[]): PersonColumn[] {
  const hasPages = pagesOf(design.instructions).length > 0;
  const when = (isUsed: unknown, ...columns: PersonColumn[]) => (isUsed ? columns : []);
  return [
    ...when(
      design.consent ?? design.quiz ?? (hasPages || design.exitSurvey),
      column(
        "step",
        "Where they are: consent, instructions or quiz (status reading), lobby, game, survey, or end (also for the statuses declined and failed-quiz)",
        ({ step }) => step ?? null,
      ),
    ),
    ...when(
      design.consent,
      column("consent", "Whether they agreed; empty if they did not answer", ({ consentedAt, status }) =>
        consentedAt ? true : status === "declined" ? false : null,
      ),
      column("consentedAt", "When they agreed, in UTC", ({ consentedAt }) => consentedAt ?? null),
    ),
    ...when(
      hasPages,
      column("pagesRead", "Pages of the instructions", ({ pagesRead }) => pagesRead ?? 0),
    ),
    ...when(
      design.quiz,
      column(
        "quizAttempts",
        "Their answers are in quiz.csv",
        ({ quizAttempts }) => quizAttempts?.length ?? 0,
      ),
      column("passedQuiz", "Empty if they made no attempt", (person) =>
        person.quizAttempts?.length ? (person.passedQuiz ?? false) : null,
      ),
    ),
    ...when(
      people.some(({ turnShare }) => typeof turnShare === "number"),
      column(
        "turnShare",
        "The share of their offers, carts and feedback that they sent, which decides finished or dropped-out",
        ({ turnShare }) => turnShare ?? null,
      ),
    ),
    ...when(
      people.some(({ duplicate }) => duplicate),
      column(
        "duplicate",
        "Removed as someone's second entry, and owed nothing",
        ({ duplicate }) => !!duplicate,
      ),
    ),
  ];
}

/** Columns that a researcher has named. One that would repeat a name of ours gets the prefix. */
function withNamed<Row>(
  ours: readonly Column<Row>[],
  prefix: string,
  named: readonly Column<Row>[],
): Column<Row>[] {
  const isTaken = (name: string): boolean => ours.some((other) => other.name === name);
  return [...ours, ...named.map((one) => (isTaken(one.name) ? { ...one, name: prefix + one.name } : one))];
}

export function withParameters<Row extends ParticipantView>(
  design: Design,
  columns: readonly Column<Row>[],
): Column<Row>[] {
  const kept = [...new Set(design.keepParameters)].map((name) =>
    column<Row>(name, "A parameter of their link", ({ parameters }) => parameters?.[name] ?? null),
  );
  return withNamed(columns, "link_", kept);
}

/** A choice that is a number is exported as one. What someone has typed stays text. */
function cellOf(question: Question, answer: Answers[string] | undefined): Cell {
  const isNumber = question.type === "choice" && /^[-+−]?(0|[1-9]\d{0,14})(\.\d+)?$/.test(String(answer));
  return isNumber ? Number(String(answer).replace("−", "-")) : (answer ?? null);
}

function quizSheet(
  name: string,
  about: string,
  questions: readonly Question[],
  attemptsOf: (person: ParticipantView) => ParticipantView["quizAttempts"],
  people: readonly ParticipantView[],
): Sheet {
  const rows = people.flatMap((person) =>
    attemptsOf(person).flatMap(({ answers, wrong }, index) =>
      [...new Map(questions.map((question) => [question.id, question])).values()]
        .filter(({ id }) => id in answers)
        .map((question) => ({
          ...person,
          attempt: index + 1,
          id: question.id,
          answer: cellOf(question, answers[question.id]),
          isRight: !wrong.includes(question.id),
        })),
    ),
  );
  type Row = (typeof rows)[number];
  const key = [...new Set(questions.map(({ id, text }) => `${id}: ${text}`))].join(" | ");
  const columns: Column<Row>[] = [
    numberColumn,
    column("attempt", "From 1", ({ attempt }) => attempt),
    column("question", key, ({ id }) => id),
    column("answer", "What they answered", ({ answer }) => answer),
    column("correct", "Whether that was right", ({ isRight }) => isRight),
  ];
  return sheet(name, about, columns, rows);
}

function surveySheet(questions: readonly Question[], people: readonly ParticipantView[]): Sheet {
  const answers = questions.map((question) =>
    column<ParticipantView>(question.id, question.text, ({ survey }) =>
      cellOf(question, survey?.[question.id]),
    ),
  );
  const about = "A row for each participant who answered the exit survey. A skipped question is empty";
  return sheet(
    "survey",
    about,
    withNamed([numberColumn], "answer_", answers),
    people.filter(({ survey }) => survey),
  );
}

export function participantsSheet(
  design: Design,
  people: readonly ParticipantView[],
  markets: readonly MarketTranscript[],
): Sheet {
  const columns = withParameters(design, [
    ...personColumns,
    ...placeColumns(markets),
    ...pathColumns(design, people),
  ]);
  return sheet("participants", "A row for everyone who joined, seated or not", columns, people);
}

export function answerSheets(
  { quiz, exitSurvey, treatments }: Design,
  people: readonly ParticipantView[],
): Sheet[] {
  const about = "A row for each participant, attempt and question";
  const later = treatments.flatMap((treatment) => treatment.quiz?.questions ?? []);
  return [
    ...(quiz ? [quizSheet("quiz", about, quiz.questions, (one) => one.quizAttempts, people)] : []),
    ...(later.length > 0
      ? [
          quizSheet(
            "treatment_quiz",
            `${about} of their treatment's own quiz`,
            later,
            (one) => one.treatmentQuizAttempts ?? [],
            people,
          ),
        ]
      : []),
    ...(exitSurvey?.length ? [surveySheet(exitSurvey, people)] : []),
  ];
}
