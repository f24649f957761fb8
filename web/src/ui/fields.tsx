import { useId, type ComponentProps, type ReactNode } from "react";

type FieldProps = ComponentProps<"input"> & { readonly label: string; readonly hint?: string };

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function NumberField(props: FieldProps): ReactNode {
  return <Field type="number" inputMode="numeric" min={0} {...props} />;
}

type SelectProps = ComponentProps<"select"> & {
  readonly label: string;
  /** Each value with its text. */
  readonly options: Readonly<Record<string, string>> | (readonly [string, string])[];
};

export function Select({ label, options, ...select }: SelectProps): ReactNode {
  const id = useId();
  const pairs = Array.isArray(options) ? options : Object.entries(options);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select}>
        {pairs.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

type ChoiceProps = Omit<ComponentProps<"input">, "about"> & {
  readonly type: "checkbox" | "radio";
  readonly label: ReactNode;
  readonly about?: ReactNode;
  readonly after?: ReactNode;
};

/** A checkbox or radio button whose whole row can be tapped. */
export function Choice({ label, about, after, ...input }: ChoiceProps): ReactNode {
  return (
    <label className="choice line">
      <input {...input} />
      <span className="words">
        <strong>{label}</strong>
        {about && <small>{about}</small>}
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
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className={across ? "choices across" : "choices"}>{children}</div>
    </fieldset>
  );
}
