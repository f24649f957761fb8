import type { ReactNode } from "react";
import type { Sent } from "../../shell/useMove.js";
import { Choice, Choices, TextArea } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { NumberField } from "../../ui/NumberField.js";
import { t } from "../../ui/text.js";
import type { Answers, Question } from "../documents.js";
import { InlineMarkdown } from "./Markdown.js";

/** A range of whole numbers that is no longer than this is a scale, and has a button for each. */
const LONGEST_SCALE = 11;
const DECIMALS = 4;

function scaleOf({ min, max }: { min?: number; max?: number }): string[] | undefined {
  if (min === undefined || max === undefined || !Number.isInteger(min) || !Number.isInteger(max))
    return undefined;
  const length = max - min + 1;
  return length > 2 && length <= LONGEST_SCALE
    ? Array.from({ length }, (_, step) => String(min + step))
    : undefined;
}

function Asked({ question, isQuiz }: { question: Question; isQuiz: boolean }): ReactNode {
  const { id: name } = question;
  const required = isQuiz || question.required;
  const label = (
    <>
      <InlineMarkdown>{question.text}</InlineMarkdown>{" "}
      {!required && <span className="muted">{t("(optional)")}</span>}
    </>
  );
  if (question.type === "text")
    return <TextArea label={label} name={name} rows={isQuiz ? 1 : 4} required={required} />;
  // The answer to a quiz may lie between two whole numbers.
  const choices = question.type === "choice" ? question.choices : !isQuiz && scaleOf(question);
  if (choices) {
    return (
      <Choices legend={label} across={question.type === "number"}>
        {choices.map((choice) => (
          <Choice key={choice} type="radio" name={name} value={choice} label={choice} required={required} />
        ))}
      </Choices>
    );
  }
  const { min = -Infinity, max } = question.type === "number" ? question : {};
  return (
    <NumberField
      label={label}
      name={name}
      min={min}
      max={max}
      decimals={DECIMALS}
      mayBeYear
      required={required}
    />
  );
}

interface QuestionsProps {
  readonly questions: readonly Question[];
  readonly isQuiz?: boolean;
  /** The answers of an earlier attempt. */
  readonly earlier?: Answers;
  /** The ids of those that were wrong. */
  readonly wrong?: readonly string[];
  readonly submit: string;
  readonly send: (answers: Answers) => Sent;
}

export function Questions({
  questions,
  isQuiz = false,
  earlier,
  wrong,
  submit,
  send,
}: QuestionsProps): ReactNode {
  const answersIn = (form: Entries): Answers =>
    Object.fromEntries(
      questions
        .filter(({ id }) => form.optionalText(id))
        .map(({ id, type }) => [id, type === "number" ? form.number(id) : form.text(id)]),
    );
  return (
    <Form
      submit={submit}
      initial={earlier}
      keptAs={`${location.hash} ${questions.map(({ id }) => id).join()}`}
      send={(form) => send(answersIn(form))}
    >
      {(draft) =>
        questions.map((question) => (
          <div key={question.id} className="question">
            <Asked question={question} isQuiz={isQuiz} />
            {wrong?.includes(question.id) && draft.text(question.id) === String(earlier?.[question.id]) && (
              <small data-tone="bad">{t("This answer is not right.")}</small>
            )}
          </div>
        ))
      }
    </Form>
  );
}
