import type { ReactNode } from "react";
import { Choice, Choices, Field } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import type { PlayerRound, Scenario, SeatProps } from "./documents.js";

type Question = Scenario["questions"][number];

const LONGEST_SCALE = 10;

/** A short range of numbers is quicker to tap than to type. */
function scaleOf({ type, min = NaN, max = NaN }: Question): number[] | undefined {
  const length = max - min + 1;
  const isScale = type === "number" && Number.isInteger(length) && length > 2 && length <= LONGEST_SCALE;
  return isScale ? Array.from({ length }, (_, step) => min + step) : undefined;
}

function Asked({ question, given }: { question: Question; given?: string | number }): ReactNode {
  const { id, text, type, min, max } = question;
  const name = `answer:${id}`;
  const options = question.choices ?? scaleOf(question);
  if (!options) {
    return <Field label={text} {...{ name, type, min, max }} step="any" defaultValue={given} required />;
  }
  return (
    <Choices legend={text} across={type === "number"}>
      {options.map((value) => (
        <Choice
          key={value}
          type="radio"
          {...{ name, value }}
          label={value}
          defaultChecked={value === given}
          required
        />
      ))}
    </Choices>
  );
}

/** For a player, or for the facilitator in a player's place. */
export function Survey({ table, scenario: { questions }, account }: SeatProps): ReactNode {
  const { round, seat } = account;
  const answersIn = (form: Entries): PlayerRound["answers"] =>
    questions.map(({ id, type }) => ({
      question: id,
      value: type === "number" ? form.number(`answer:${id}`) : form.text(`answer:${id}`),
    }));
  return (
    <Form
      submit={account.answers.length > 0 ? "Change answers" : "Send answers"}
      done="The answers are in."
      send={(form) => table.act("answer", { round, seat, answers: answersIn(form) })}
    >
      {questions.map((question) => (
        <Asked
          key={question.id}
          question={question}
          given={account.answers.find((answer) => answer.question === question.id)?.value}
        />
      ))}
    </Form>
  );
}
