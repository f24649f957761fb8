/** Markup that is safe to put in a page. Only `html` makes it. */
export interface Html {
  readonly markup: string;
}

/** Text and numbers are escaped. `false`, `null` and `undefined` leave nothing, as in JSX. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === null || content === undefined) return "";
  if (typeof content !== "object")
    return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}

/** A template in which users' text stays text, in an element or in a quoted attribute. */
export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return { markup: parts.map((part, i) => part + markupOf(contents[i])).join("") };
}
