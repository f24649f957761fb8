import type { ReactNode } from "react";
import type { Data, JsonSchema } from "../../../functions/src/core/index.js";
import type { Sent } from "../shell/useMove.js";
import { Choice, Field, Select, TextArea } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { FieldError } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { labelOf } from "./described.js";

interface Input {
  readonly name: string;
  readonly schema: JsonSchema;
  readonly isRequired: boolean;
}

const isNumber = ({ type }: JsonSchema): boolean => type === "integer" || type === "number";

function Control({ name, schema, isRequired: required }: Input): ReactNode {
  const common = { name, label: labelOf(name), hint: schema.description, required };
  if (schema.enum) {
    const options = schema.enum.map((value) => [JSON.stringify(value), labelOf(String(value))] as const);
    return <Select {...common} options={[["", "–"], ...options]} />;
  }
  if (schema.type === "boolean")
    return <Choice type="checkbox" name={name} label={common.label} about={common.hint} />;
  if (isNumber(schema)) {
    const range = [schema.minimum, schema.maximum].every((end) => end !== undefined)
      ? `${schema.minimum}–${schema.maximum}`
      : undefined;
    return (
      <Field
        {...common}
        hint={common.hint ?? range}
        type="number"
        step={schema.type === "integer" ? 1 : "any"}
      />
    );
  }
  return schema.type === "string" ? (
    <Field {...common} />
  ) : (
    <TextArea {...common} hint={common.hint ?? "JSON"} />
  );
}

function valueOf({ name, schema }: Input, form: Entries): unknown {
  const text = form.optionalText(name);
  if (schema.type === "boolean" && !schema.enum) return form.has(name);
  if (text === undefined || (schema.type === "string" && !schema.enum)) return text;
  try {
    return isNumber(schema) ? Number(text) : JSON.parse(text);
  } catch {
    throw new FieldError(name, t("This is not JSON."));
  }
}

interface MoveFormProps {
  readonly submit: string;
  /** Of the payload. */
  readonly schema: JsonSchema;
  /** The game's own document. A field of the same name, such as `round`, starts with its value there. */
  readonly known?: Data;
  readonly send: (payload: unknown) => Sent;
}

/** A form for any action. A payload that is no plain map is typed whole, as JSON. */
export function MoveForm({ submit, schema, known = {}, send }: MoveFormProps): ReactNode {
  const { properties, required = [] } = schema;
  const whole: Input = { name: "payload", schema: { description: schema.description }, isRequired: true };
  const inputs = !properties
    ? [whole]
    : Object.entries(properties).map(([name, own]): Input => ({
        name,
        schema: typeof own === "object" ? own : {},
        isRequired: required.includes(name),
      }));
  const initial = inputs.map(({ name, schema: own }) => {
    const value = known[name] ?? own.default;
    const isJson = value !== undefined && (own.enum !== undefined || typeof value === "object");
    return [name, isJson ? JSON.stringify(value) : (value as string | number | boolean | undefined)] as const;
  });
  const payloadOf = (form: Entries): unknown =>
    properties
      ? Object.fromEntries(inputs.map((input) => [input.name, valueOf(input, form)]))
      : valueOf(whole, form);
  return (
    <Form
      reset
      submit={submit}
      initial={Object.fromEntries(initial)}
      send={async (form) => send(payloadOf(form))}
    >
      {inputs.map((input) => (
        <Control key={input.name} {...input} />
      ))}
    </Form>
  );
}
