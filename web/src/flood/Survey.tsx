import type { ReactNode } from "react";
import { Choice, Choices, TextArea } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { NumberField } from "../ui/NumberField.js";
import { t } from "../ui/text.js";
import type { PlayerRound, Scenario, SeatProps } from "./documents.js";
import { useQueued } from "../backend/useQueued.js";
import type { Values } from "../ui/draft.js";

type Question = Scenario["questions"][number];

const LONGEST_SCALE = 10;

/** The questions of a seat's round. */
export const questionsFor = ({ questions }: Scenario, account: PlayerRound): Question[] =>
  questions.filter(({ id }) => account.questions.includes(id));

/** A short range of numbers is quicker to tap than to type. */
function scaleOf({ type, min = NaN, max = NaN }: Question): number[] | undefined {
  const length = max - min + 1;
  const isScale = type === "number" && Number.isInteger(length) && length > 2 && length <= LONGEST_SCALE;
  return isScale ? Array.from({ length }, (_, step) => min + step) : undefined;
}

function Asked({ question }: { question: Question }): ReactNode {
  const { id, text, type, min = -Infinity, max } = question;
  const name = `answer:${id}`;
  const options = question.choices ?? scaleOf(question);
  if (type === "text") return <TextArea label={text} name={name} rows={2} required />;
  if (!options) return <NumberField label={text} {...{ name, min, max }} decimals={2} mayBeYear required />;
  return (
    <Choices legend={text} across={type === "number"}>
      {options.map((value) => (
        <Choice key={value} type="radio" {...{ name, value }} label={value} required />
      ))}
    </Choices>
  );
}

/** For a player, or for the facilitator in a player's place. */
export function Survey({ table, scenario, account }: SeatProps): ReactNode {
  const { round, seat, answers } = account;
  const questions = questionsFor(scenario, account);
  const answersIn = (form: Entries): PlayerRound["answers"] =>
    questions.map(({ id, type }) => ({
      question: id,
      value: type === "number" ? form.number(`answer:${id}`) : form.text(`answer:${id}`),
    }));
  const queued = useQueued<Pick<PlayerRound, "answers">>(table, "answer", account);
  const valuesOf = (given: PlayerRound["answers"]): Values =>
    Object.fromEntries(given.map(({ question, value }) => [`answer:${question}`, value]));
  return (
    <Form
      submit={answers.length > 0 ? t("Change answers") : t("Send answers")}
      keptAs={`${table.id} ${seat} survey ${round}`}
      held={answers.length > 0 ? valuesOf(answers) : null}
      queued={queued && valuesOf(queued.answers)}
      done={answers.length >= questions.length ? t("The answers are in.") : undefined}
      send={(form) => table.act("answer", { round, seat, answers: answersIn(form) })}
    >
      {questions.map((question) => (
        <Asked key={question.id} question={question} />
      ))}
    </Form>
  );
}
