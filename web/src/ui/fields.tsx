// Inside a form, a field with a `name` shows the form's draft and its own error.
import { use, useId, useState, type ChangeEvent, type ComponentProps, type ReactNode } from "react";
import { FormContext, TICKED } from "./draft.js";

interface Labels {
  readonly label: ReactNode;
  readonly hint?: string;
}

function FieldProblem({ id, name = "" }: { id?: string; name?: string }): ReactNode {
  const error = use(FormContext)?.errors[name];
  return (
    error && (
      <small id={id} role="alert" data-tone="bad">
        {error}
      </small>
    )
  );
}

interface LabelledProps {
  readonly label: ReactNode;
  readonly name?: string;
  readonly hint?: ReactNode;
  readonly children: (
    links: Pick<ComponentProps<"input">, "id" | "aria-describedby" | "aria-invalid">,
  ) => ReactNode;
}

/** A control with its label, hint and error. */
export function Labelled({ label, name = "", hint, children }: LabelledProps): ReactNode {
  const id = useId();
  const isWrong = Boolean(use(FormContext)?.errors[name]);
  const about = [isWrong && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ") || undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": about, "aria-invalid": isWrong })}
      <FieldProblem id={`${id}-error`} name={name} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface Valued<Element> {
  readonly name?: string;
  readonly value?: ComponentProps<"input">["value"];
  readonly defaultValue?: ComponentProps<"input">["value"];
  readonly onChange?: (event: ChangeEvent<Element, Element>) => void;
}

/** Ties a control to the draft, unless its owner gives it a `value`. */
function useDrafted<Element extends { value: string }>(own: Valued<Element>): Valued<Element> {
  const form = use(FormContext);
  const { name } = own;
  if (!form || !name || own.value !== undefined) return {};
  const values = form.draft.valuesOf(name);
  return {
    value: (values ? values[0] : own.defaultValue) ?? "",
    defaultValue: undefined,
    onChange(event) {
      form.edit({ name, value: event.target.value });
      own.onChange?.(event);
    },
  };
}

export function Field({ label, hint, ...input }: ComponentProps<"input"> & Labels): ReactNode {
  const drafted = useDrafted<HTMLInputElement>(input);
  // Only the user can give a file input its value.
  const tied = input.type === "file" ? { ...drafted, value: undefined } : drafted;
  return (
    <Labelled label={label} hint={hint} name={input.name}>
      {(links) => <input {...links} {...input} {...tied} />}
    </Labelled>
  );
}

export function TextArea({ label, hint, ...area }: ComponentProps<"textarea"> & Labels): ReactNode {
  const drafted = useDrafted<HTMLTextAreaElement>(area);
  return (
    <Labelled label={label} hint={hint} name={area.name}>
      {(links) => <textarea rows={4} {...links} {...area} {...drafted} />}
    </Labelled>
  );
}

type SelectProps = ComponentProps<"select"> &
  Labels & {
    /** Each value with its text. */
    readonly options: Readonly<Record<string, string>> | (readonly [string, string])[];
  };

export function Select({ label, hint, options, ...select }: SelectProps): ReactNode {
  const drafted = useDrafted<HTMLSelectElement>(select);
  const pairs = Array.isArray(options) ? options : Object.entries(options);
  return (
    <Labelled label={label} hint={hint} name={select.name}>
      {(links) => (
        <select {...links} {...select} {...drafted}>
          {pairs.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

type ChoiceProps = Omit<ComponentProps<"input">, "about"> & {
  readonly type: "checkbox" | "radio";
  readonly label: ReactNode;
  readonly about?: ReactNode;
  readonly before?: ReactNode;
  readonly after?: ReactNode;
};

/** A checkbox or radio button whose whole row can be tapped. */
export function Choice({ label, about, before, after, ...input }: ChoiceProps): ReactNode {
  const form = use(FormContext);
  const { name, type } = input;
  const value = String(input.value ?? TICKED);
  const drafted = form &&
    name !== undefined &&
    input.checked === undefined && {
      checked: form.draft.valuesOf(name)?.includes(value) ?? Boolean(input.defaultChecked),
      defaultChecked: undefined,
      onChange(event: ChangeEvent<HTMLInputElement, HTMLInputElement>) {
        form.edit({ name, value, ticked: type === "checkbox" ? event.target.checked : undefined });
        input.onChange?.(event);
      },
    };
  return (
    <label className="choice line">
      <input {...input} {...drafted} />
      {before}
      <span className="words">
        <strong>{label}</strong>
        {about && <small>{about}</small>}
        {type === "checkbox" && input.value === undefined && <FieldProblem name={name} />}
      </span>
      {after && <b>{after}</b>}
    </label>
  );
}

interface ChoicesProps {
  readonly legend: ReactNode;
  /** Side by side, for short ones. */
  readonly across?: boolean;
  readonly children: ReactNode;
}

export function Choices({ legend, across, children }: ChoicesProps): ReactNode {
  const [name, setName] = useState<string>();
  return (
    <fieldset
      ref={(group) => void (group && setName(group.querySelector<HTMLInputElement>("input[value]")?.name))}
    >
      <legend>{legend}</legend>
      <div className={across ? "choices across" : "choices"}>{children}</div>
      <FieldProblem name={name} />
    </fieldset>
  );
}
