// The steps of a participant's path. They know no server, so that the researcher's preview shows the very same.
import type { ReactNode } from "react";
import type { Sent } from "../../shell/useMove.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { money, number } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { Answers, Participant, Path, Player, Question, StudyProps } from "../documents.js";
import { Markdown } from "./Markdown.js";
import { Questions } from "./Questions.js";
import { BotsNote } from "../player/Instructions.js";

const RATE_DECIMALS = 6;

export const STEP_NAMES: Record<NonNullable<Participant["step"]>, string> = {
  consent: t("Consent"),
  instructions: t("Instructions"),
  quiz: t("Quiz"),
  lobby: t("Lobby"),
  game: t("The market"),
  survey: t("Last questions"),
  end: t("The end"),
};

export function Pages({ pages }: { pages: readonly string[] }): ReactNode {
  return pages.map((page, index) => <Markdown key={index}>{page}</Markdown>);
}

export function Consent({ path, answer }: { path: Path; answer: (agree: boolean) => Sent }): ReactNode {
  const decline = {
    title: t("Decline to take part?"),
    body: t("The study ends here for you, without pay. Nothing that identifies you is kept."),
    yes: t("Decline"),
  };
  return (
    <Card>
      <Markdown>{path.consent ?? ""}</Markdown>
      <BotsNote mayHaveBots={path.mayHaveBots} />
      <div className="buttons">
        <MoveButton send={() => answer(true)}>{t("I agree to take part")}</MoveButton>
        <MoveButton quiet confirm={decline} send={() => answer(false)}>
          {t("I do not agree")}
        </MoveButton>
      </div>
    </Card>
  );
}

export function Reread({ pages }: { pages: readonly string[] }): ReactNode {
  if (pages.length === 0) return null;
  return (
    <Card>
      <Fold title={t("Read the instructions again")}>
        <Pages pages={pages} />
      </Fold>
    </Card>
  );
}

export function InstructionPage({
  path,
  page,
  next,
}: {
  path: Path;
  page: number;
  next: () => Sent;
}): ReactNode {
  const { instructions } = path;
  return (
    <>
      <Card>
        <small>{t("Page {page} of {pages}", { page: page + 1, pages: instructions.length })}</small>
        <Markdown>{instructions[page] ?? ""}</Markdown>
        <MoveButton send={next}>{t("Next")}</MoveButton>
      </Card>
      <Reread pages={instructions.slice(0, page)} />
    </>
  );
}

interface QuizProps {
  readonly path: Pick<Path, "quiz" | "instructions">;
  /** A treatment's own quiz turns nobody away. */
  readonly isTreatments?: boolean;
  readonly attempts: NonNullable<Participant["quizAttempts"]>;
  readonly answer: (answers: Answers) => Sent;
}

export function Quiz({ path: { quiz, instructions }, isTreatments, attempts, answer }: QuizProps): ReactNode {
  if (!quiz) return null;
  const last = attempts.at(-1);
  const left = quiz.attempts - attempts.length;
  return (
    <>
      <Card title={t("Have you understood?")}>
        {last && (
          <p role="alert" className="notice" data-tone="bad">
            {t("{wrong, plural, one {# answer was} other {# answers were}} not right.", {
              wrong: last.wrong.length,
            })}
          </p>
        )}
        <p>
          {isTreatments
            ? t("You have {left, plural, one {# attempt} other {# attempts}} left.", { left })
            : t(
                "You can take part only if every answer is right. You have {left, plural, one {# attempt} other {# attempts}} left.",
                { left },
              )}
        </p>
        <Questions
          isQuiz
          questions={quiz.questions}
          earlier={last?.answers}
          wrong={last?.wrong}
          submit={t("Check my answers")}
          send={answer}
        />
      </Card>
      <Reread pages={instructions} />
    </>
  );
}

export function Survey({
  questions,
  answer,
}: {
  questions: readonly Question[];
  answer: (answers: Answers) => Sent;
}): ReactNode {
  return (
    <Card title={t("The market is over")}>
      <p>{t("Your pay and completion code follow these questions.")}</p>
      <Questions questions={questions} submit={t("Send my answers")} send={answer} />
    </Card>
  );
}

export type Outcome = Pick<Participant, "status"> &
  Partial<
    Pick<Participant, "releaseReason" | "points" | "payment" | "completionCode" | "redirectUrl" | "bots">
  >;

const ENDINGS: Partial<Record<Participant["status"], string>> = {
  finished: t("Thank you for taking part."),
  "dropped-out": t("The market is over. You missed too many turns to count as having finished."),
  left: t("You have left the lobby. To return, follow the study’s link again."),
  removed: t("The researcher has removed you from this study."),
  declined: t("You have declined. Nothing that identifies you is kept."),
  "failed-quiz": t("You have used all of your attempts at the quiz, so the study ends here for you."),
  erased: t("Your id and your answers have been erased."),
};

const RELEASES = {
  "too-few-people": t("Too few people came to start a market. Thank you for waiting."),
  "not-ready": t("You were not ready in time, so no market could start with you."),
  closed: t("The researcher closed the study before your market could start. Thank you for waiting."),
};

/** How a bonus follows from the points, so that a participant can check it. */
export function bonusTerms(pay: StudyProps["root"]["pay"], role: Player["role"]): string {
  const { currency, perPoint, perPointByRole, startingPoints, maxBonus } = pay;
  const rate = money(perPointByRole?.[role] ?? perPoint, currency, RATE_DECIMALS);
  return [
    t("Each point above zero earns {rate}.", { rate }),
    startingPoints && t("{startingPoints} starting points are added to yours.", { startingPoints }),
    maxBonus !== undefined && t("The highest bonus is {most}.", { most: money(maxBonus, currency) }),
  ]
    .filter(Boolean)
    .join(" ");
}

interface EndingProps {
  readonly outcome: Outcome;
  readonly debrief?: string | null;
  readonly terms?: string;
}

export function Ending({ outcome, debrief, terms }: EndingProps): ReactNode {
  const { status, releaseReason, points, payment, completionCode, redirectUrl, bots } = outcome;
  return (
    <>
      <Card>
        <p role="status">
          <strong>{ENDINGS[status] ?? RELEASES[releaseReason ?? "closed"]}</strong>
        </p>
        {debrief && <Markdown>{debrief}</Markdown>}
        {typeof bots === "number" && (
          <p>
            {t(
              "{bots, plural, =0 {All the players in your market were people.} one {One player in your market was a computer program.} other {# players in your market were computer programs.}}",
              { bots },
            )}
          </p>
        )}
        {payment && (
          <>
            <Stats
              of={{
                ...(typeof points === "number" && { [t("Points")]: number(points) }),
                [t("Your pay")]: money(payment.total, payment.currency),
              }}
            />
            <small>
              {t("{fee} for taking part, and a bonus of {bonus}.", {
                fee: money(payment.showUpFee, payment.currency),
                bonus: money(payment.bonus, payment.currency),
              })}{" "}
              {terms}
            </small>
          </>
        )}
      </Card>
      {!completionCode && redirectUrl && (
        <a className="button" href={redirectUrl} rel="noreferrer">
          {t("Back to the site that sent you")}
        </a>
      )}
      {completionCode && (
        <Card title={t("Your completion code")}>
          <code className="prominent">{completionCode}</code>
          {redirectUrl ? (
            <a className="button" href={redirectUrl} rel="noreferrer">
              {t("Hand in the code")}
            </a>
          ) : (
            <p>{t("Enter it on the site that sent you here.")}</p>
          )}
        </Card>
      )}
    </>
  );
}
