import type { ReactNode, SubmitEvent } from "react";
import { useMove, type Sent } from "../shell/useMove.js";

/** What was typed into a form. Whether it is allowed is for the server to say. */
export class Entries {
  constructor(private readonly data: FormData) {}

  has(name: string): boolean {
    return this.data.has(name);
  }

  all(name: string): string[] {
    return this.data.getAll(name).filter((value) => typeof value === "string");
  }

  text(name: string): string {
    return this.all(name)[0] ?? "";
  }

  optionalText(name: string): string | undefined {
    return this.text(name).trim() || undefined;
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  optionalNumber(name: string): number | undefined {
    return this.text(name) === "" ? undefined : this.number(name);
  }

  oneOf<const T extends string>(name: string, options: readonly T[]): T | undefined {
    return options.find((option) => option === this.text(name));
  }

  /** The contents of a chosen JSON file, if one was chosen. */
  async json(name: string): Promise<unknown> {
    const file = this.data.get(name);
    if (!(file instanceof File) || file.name === "") return undefined;
    try {
      return JSON.parse(await file.text());
    } catch {
      throw new Error(`${file.name} is not JSON. “roundkeeper check” shows where it goes wrong.`);
    }
  }
}

interface FormProps {
  /** The button's text. */
  readonly submit: string;
  readonly send: (form: Entries) => Sent;
  readonly done?: string;
  /** Puts the button beside the fields. */
  readonly inline?: boolean;
  readonly quiet?: boolean;
  /** Further buttons, after the form's own. */
  readonly buttons?: ReactNode;
  readonly children?: ReactNode;
}

export function Form({ submit, send, done, inline, quiet, buttons, children }: FormProps): ReactNode {
  const move = useMove(done);
  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const entries = new Entries(new FormData(event.currentTarget));
    move.send(() => send(entries));
  }
  return (
    <form className={inline ? "inline" : "stack"} autoComplete="off" onSubmit={onSubmit}>
      {children}
      <div className="buttons">
        <button className={quiet ? "quiet" : undefined} aria-disabled={move.isBusy}>
          {submit}
        </button>
        {buttons}
      </div>
    </form>
  );
}
