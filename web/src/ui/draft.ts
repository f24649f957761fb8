// A form's draft is what the server holds, with the user's edits on top. An edit names one field or one tick, so
// whatever the user has not touched keeps following the server.
import { createContext } from "react";

/** By field name. A group of checkboxes has a list, and a lone checkbox true or false. */
export type Values = Readonly<
  Record<string, string | number | boolean | readonly string[] | null | undefined>
>;

export interface Edit {
  readonly name: string;
  readonly value: string;
  /** For a checkbox: whether `value` was ticked or unticked. */
  readonly ticked?: boolean;
}

/** What a checkbox without a value sends. */
export const TICKED = "on";

export class Draft {
  constructor(
    private readonly base: Values,
    readonly edits: readonly Edit[],
  ) {}

  /** Undefined for a field that neither the server nor the user has given a value. */
  valuesOf(name: string): readonly string[] | undefined {
    return this.edits
      .filter((edit) => edit.name === name)
      .reduce((values, { value, ticked }) => {
        if (ticked === undefined) return [value];
        return [...(values ?? []).filter((other) => other !== value), ...(ticked ? [value] : [])];
      }, this.baseOf(name));
  }

  /** The edits that still make a difference. */
  changes(): Edit[] {
    return this.edits.filter(({ name, value, ticked }) => {
      const base = this.baseOf(name) ?? [];
      return ticked === undefined ? value !== (base[0] ?? "") : ticked !== base.includes(value);
    });
  }

  with(edit: Edit): Edit[] {
    const isReplaced = ({ name, value }: Edit): boolean =>
      name === edit.name && (edit.ticked === undefined || value === edit.value);
    return [...this.edits.filter((other) => !isReplaced(other)), edit];
  }

  entries(): Entries {
    const data = new FormData();
    for (const name of new Set([...Object.keys(this.base), ...this.edits.map((edit) => edit.name)])) {
      this.valuesOf(name)?.forEach((value) => data.append(name, value));
    }
    return new Entries(data);
  }

  private baseOf(name: string): readonly string[] | undefined {
    const value = this.base[name];
    if (value === undefined) return undefined;
    if (value === null || value === false) return [];
    if (typeof value === "object") return value;
    return [value === true ? TICKED : String(value)];
  }
}

interface FormState {
  readonly draft: Draft;
  readonly edit: (edit: Edit) => void;
  readonly errors: Readonly<Record<string, string>>;
}

export const FormContext = createContext<FormState | null>(null);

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

  file(name: string): File | undefined {
    const file = this.data.get(name);
    return file instanceof File && file.name !== "" ? file : undefined;
  }
}
