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
  /** Says back the amount that was understood, such as "£1.2 million". */
  readonly format?: (value: number) => string;
  /** Says what is odd about an amount, if anything. The form then asks before it sends it. */
  readonly query?: (value: number) => string | undefined;
}

function rangeOf(min: number, max: number | undefined): string | undefined {
  if (max !== undefined) {
    return min === -Infinity ? t("At most {max}.", { max }) : t("From {min} to {max}.", { min, max });
  }
  return min === 0 || min === -Infinity ? undefined : t("At least {min}.", { min });
}

function faultOf(value: number, { min = 0, max, decimals }: NumberFieldProps): string {
  if (Number.isNaN(value)) {
    return decimals
      ? t("Write a number like {example}.", { example: number(1234.5, decimals) })
      : t("Write a whole number, like {plain} or {grouped}.", { plain: "120000", grouped: 120_000 });
  }
  if (value < min) return t("That is too little. The least is {min}.", { min });
  return max !== undefined && value > max ? t("That is too much. The most is {max}.", { max }) : "";
}

/** Reads a number as the user's language writes it. The form gets it as JavaScript writes it. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, name, hint, min = 0, max, decimals = 0, defaultValue, format, query, ...input } = props;
  const form = use(FormContext);
  const [typed, setTyped] = useState<{ text: string; read: string }>();
  const drafted = form?.draft.valuesOf(name);
  const read = (drafted ? drafted[0] : defaultValue?.toString()) ?? "";
  const value = Number(read);
  // What was typed stays as it was typed, until the draft changes under it.
  const text = typed?.read === read ? typed.text : read && number(value, decimals);
  const fault = read && faultOf(value, props);
  const isUsable = read !== "" && !fault;
  const doubt = isUsable ? query?.(value) : undefined;
  const understood = isUsable && (format?.(value) ?? (Math.abs(value) >= 1000 && number(value, decimals)));

  function onType(newText: string): void {
    const newRead = newText.trim() && String(readNumber(newText, locale, decimals));
    setTyped({ text: newText, read: newRead });
    form?.edit({ name, value: newRead });
  }

  const notes = [understood && t("Read as {amount}.", { amount: understood }), rangeOf(min, max), hint];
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
