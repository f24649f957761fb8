import { use, useState, type ReactNode } from "react";
import { FormContext } from "./draft.js";
import { Labelled } from "./fields.js";
import { readNumber } from "./readNumber.js";
import { locale, number, t } from "./text.js";

interface NumberFieldProps {
  readonly label: ReactNode;
  readonly name: string;
  readonly hint?: string;
  readonly min?: number;
  readonly max?: number;
  readonly decimals?: number;
  readonly required?: boolean;
  readonly disabled?: boolean;
  readonly placeholder?: string;
  readonly defaultValue?: number;
  /** For an answer that may be a year: four digits get no separator. */
  readonly mayBeYear?: boolean;
  /** Says back the amount that was understood, such as "£1.2 million". */
  readonly format?: (value: number) => string;
  /** Says what is odd about an amount, if anything. The form then asks before it sends it. */
  readonly query?: (value: number) => string | undefined;
}

function writerFor({ decimals = 0, mayBeYear }: NumberFieldProps): (value: number) => string {
  return (value) =>
    mayBeYear && Number.isInteger(value) && value > 0 && value < 10_000
      ? String(value)
      : number(value, decimals);
}

function rangeOf(props: NumberFieldProps): string | undefined {
  const [{ min = 0, max }, written] = [props, writerFor(props)];
  if (max !== undefined) {
    return min === -Infinity
      ? t("At most {max}.", { max: written(max) })
      : t("From {min} to {max}.", { min: written(min), max: written(max) });
  }
  return min === 0 || min === -Infinity ? undefined : t("At least {min}.", { min: written(min) });
}

function faultOf(value: number, props: NumberFieldProps): string {
  const [{ min = 0, max, decimals }, written] = [props, writerFor(props)];
  if (Number.isNaN(value)) {
    return decimals
      ? t("Write a number like {example}.", { example: number(1234.5, decimals) })
      : t("Write a whole number, like {plain} or {grouped}.", { plain: "120000", grouped: 120_000 });
  }
  if (value < min) return t("That is too little. The least is {min}.", { min: written(min) });
  return max !== undefined && value > max
    ? t("That is too much. The most is {max}.", { max: written(max) })
    : "";
}

/** Reads a number as the user's language writes it. The form gets it as JavaScript writes it. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const {
    label,
    name,
    hint,
    min = 0,
    max,
    decimals = 0,
    defaultValue,
    format,
    query,
    mayBeYear,
    ...input
  } = props;
  const written = writerFor(props);
  const form = use(FormContext);
  const [typed, setTyped] = useState<{ text: string; read: string }>();
  const drafted = form?.draft.valuesOf(name);
  const read = (drafted ? drafted[0] : defaultValue?.toString()) ?? "";
  const value = Number(read);
  // What was typed stays as it was typed, until the draft changes under it.
  const text = typed?.read === read ? typed.text : read && written(value);
  const fault = read && faultOf(value, props);
  const isUsable = read !== "" && !fault;
  const doubt = isUsable ? query?.(value) : undefined;
  const understood = isUsable && (format?.(value) ?? (Math.abs(value) >= 1000 && written(value)));

  function onType(newText: string): void {
    const newRead = newText.trim() && String(readNumber(newText, locale, decimals));
    setTyped({ text: newText, read: newRead });
    form?.edit({ name, value: newRead });
  }

  const notes = [understood && t("Read as {amount}.", { amount: understood }), rangeOf(props), hint];
  const about = (doubt ?? notes.some(Boolean)) && (
    <>
      {notes.filter(Boolean).join(" ")}
      {doubt && <small data-tone="warn">{doubt}</small>}
    </>
  );
  return (
    <Labelled label={label} name={name} hint={about}>
      {(links) => (
        <>
          <input
            {...links}
            {...input}
            ref={(element) => element?.setCustomValidity(fault)}
            // A phone's number pads have no minus sign.
            inputMode={min < 0 ? "text" : decimals > 0 ? "decimal" : "numeric"}
            data-name={name}
            data-doubt={doubt}
            value={text}
            onChange={({ target }) => onType(target.value)}
          />
          <input type="hidden" name={name} value={read} disabled={input.disabled} />
        </>
      )}
    </Labelled>
  );
}
