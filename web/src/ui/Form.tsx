import { useRef, useState, type ReactNode, type SubmitEvent } from "react";
import { useMove, type Sent } from "../shell/useMove.js";
import { Draft, Entries, FormContext, type Edit, type Values } from "./draft.js";
import { notify } from "./notice.js";
import type { Problem } from "./problems.js";
import { QuestionDialog, useAsking, type Question } from "./Question.js";
import { t } from "./text.js";
import { useKept } from "./useKept.js";

export type { Entries };

interface FormProps {
  /** The button's text. */
  readonly submit: string | ((draft: Entries) => string);
  readonly send: (form: Entries) => Sent;
  /** What the server holds, or null while it holds nothing. The fields follow it, and the form says when they differ. */
  readonly held?: Values | null;
  /** What was sent before a reload, and waits for the network. It stands in for `held`. */
  readonly queued?: Values;
  /** What the fields show where the server holds nothing. */
  readonly initial?: Values;
  /** What to say once the move counts. With `held`, it shows for as long as the form equals what is held. */
  readonly done?: string;
  readonly confirm?: (form: Entries) => Question | undefined;
  /** Keeps what has been typed under this key until it is sent. Never for a password. */
  readonly keptAs?: string;
  /** Empties the form once its move counts, for the next one. */
  readonly reset?: boolean;
  /** Puts the button beside the fields. */
  readonly inline?: boolean;
  /** Keeps the button in sight under a long form. */
  readonly atHand?: boolean;
  readonly quiet?: boolean;
  /** Further buttons, after the form's own. */
  readonly buttons?: ReactNode;
  readonly children?: ReactNode | ((draft: Entries) => ReactNode);
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A number field's visible input has no name of its own. */
const nameOf = (control: Control): string => control.dataset.name ?? control.name;

const controlsOf = (form: HTMLFormElement | null): Control[] => [
  ...(form?.querySelectorAll<Control>("input:not([type=hidden]), select, textarea") ?? []),
];

/** To the browser, spaces and invisible signs fill a field. */
const isBlank = ({ required, value }: Control): boolean =>
  required && /^[\s\p{Default_Ignorable_Code_Point}]+$/u.test(value);

/** The browser would word these in its own language, which may not be the app's. */
function faultOf(control: Control): string {
  const { validity, validationMessage, type } = control;
  if (validity.customError) return validationMessage;
  if (!validity.valueMissing && !isBlank(control))
    return t("This cannot be accepted. Check it, and try again.");
  if (type === "checkbox") return t("Tick this to go on.");
  if (type === "file") return t("Choose a file.");
  return type === "radio" || type === "select-one" ? t("Choose one.") : t("Fill this in.");
}

/** The question about any numbers that their fields find odd. */
function doubtsIn(form: HTMLFormElement): Question | undefined {
  const doubts = controlsOf(form).flatMap(({ dataset }) => dataset.doubt ?? []);
  if (doubts.length === 0) return undefined;
  return { title: t("Is this amount right?"), body: doubts.join(" "), yes: t("Yes, it is right") };
}

export function Form(props: FormProps): ReactNode {
  const { submit, send, queued, initial, confirm, reset, inline, quiet, buttons, children } = props;
  const held = queued ?? props.held;
  const done = queued ? t("This is sent as soon as the network is back.") : props.done;
  const form = useRef<HTMLFormElement>(null);
  const { isBusy, make } = useMove();
  const [edits, setEdits] = useKept<readonly Edit[]>(props.keptAs, []);
  const [errors, setErrors] = useState<Record<string, string>>({});
  const [asked, setAsked] = useAsking<{ entries: Entries; doubts?: Question }>();
  const draft = new Draft({ ...initial, ...held }, edits);
  const changes = draft.changes();

  // An edit that the server has caught up with is over, and must not outlast the server's next change.
  const heldKey = JSON.stringify(held);
  const [lastHeldKey, setLastHeldKey] = useState(heldKey);
  if (heldKey !== lastHeldKey) {
    setLastHeldKey(heldKey);
    setEdits(changes);
  }

  function edit(change: Edit): void {
    const next = new Draft({ ...initial, ...held }, draft.with(change));
    setEdits(held ? next.changes() : next.edits);
    setErrors(({ [change.name]: mended, ...others }) => others);
    if (form.current?.querySelector(".notice[role=alert]")) notify(null);
  }

  /** Shows each problem at its field, and returns those that have none. "settings.rounds" fits "rounds" too. */
  function showAtFields(problems: Problem[]): Problem[] {
    const controls = controlsOf(form.current);
    const placed = problems.map(({ field = "", text }) => {
      const names = [field, ...field.split(/[.[\]]/).reverse()].filter(Boolean);
      const [control] = names.flatMap((name) => controls.filter((one) => nameOf(one) === name));
      return { control, text };
    });
    setErrors(
      Object.fromEntries(placed.flatMap(({ control, text }) => (control ? [[nameOf(control), text]] : []))),
    );
    placed.find(({ control }) => control)?.control?.focus();
    return placed.filter(({ control }) => !control);
  }

  function deliver(entries: Entries): void {
    make({
      send: () => send(entries),
      control: form.current,
      done: held === undefined ? done : undefined,
      onProblems: showAtFields,
      onApplied() {
        if (held !== undefined || reset || props.keptAs)
          setEdits((now) =>
            now.filter((one) => !edits.some((sent) => JSON.stringify(sent) === JSON.stringify(one))),
          );
      },
    });
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy) return;
    const faulty = controlsOf(form.current).filter((control) => !control.checkValidity() || isBlank(control));
    showAtFields(faulty.map((control) => ({ field: nameOf(control), text: faultOf(control) })));
    if (faulty.length > 0) return;
    const entries = new Entries(new FormData(event.currentTarget));
    const doubts = doubtsIn(event.currentTarget);
    if (doubts ?? confirm?.(entries)) setAsked({ entries, doubts });
    else deliver(entries);
  }

  function answer(isYes: boolean): void {
    setAsked();
    if (isYes && asked) deliver(asked.entries);
  }

  const own = asked && confirm?.(asked.entries);
  const question = own ?? asked?.doubts;
  const body = own && asked.doubts && (
    <>
      <p className="notice" data-tone="warn">
        {asked.doubts.body}
      </p>
      <div>{own.body}</div>
    </>
  );
  return (
    <form
      ref={form}
      className={inline ? "inline" : "stack"}
      autoComplete="off"
      noValidate
      onSubmit={onSubmit}
    >
      <FormContext value={{ draft, edit, errors }}>
        {typeof children === "function" ? children(draft.entries()) : children}
      </FormContext>
      <div className={props.atHand ? "buttons at-hand" : "buttons"}>
        <button className={quiet ? "quiet" : undefined} aria-disabled={isBusy}>
          {typeof submit === "function" ? submit(draft.entries()) : submit}
        </button>
        {buttons}
      </div>
      {held && changes.length === 0 && done && (
        <p role="status" className="notice" data-tone={queued ? "warn" : "good"}>
          {done}
        </p>
      )}
      {held && changes.length > 0 && (
        <div role="status" className="notice" data-tone="warn">
          <p>{t("These changes are not sent yet. Until they are, the earlier choice counts.")}</p>
          <button type="button" className="quiet small" onClick={() => setEdits([])}>
            {t("Undo the changes")}
          </button>
        </div>
      )}
      {question && <QuestionDialog {...question} body={body ?? question.body} answer={answer} />}
    </form>
  );
}
