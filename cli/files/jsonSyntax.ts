import { createScanner, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { formatAmount, show } from "../../functions/src/core/index.js";

export const MAX_NESTING = 40;
/** Each costs the parser a few hundred bytes. A game file of 1,000 tables has fewer. */
const MAX_VALUES = 1_000_000;

/** Something wrong with a JSON text, and how many characters into it. */
export interface Flaw {
  readonly offset: number;
  readonly message: string;
}

function describe(text: string, { error, offset, length }: ParseError): string {
  const cause = printParseErrorCode(error)
    .replace(/\B(?=[A-Z])/g, " ")
    .toLowerCase();
  const found = text.slice(offset, offset + length);
  return `this is not JSON: ${cause} at ${found ? show(found) : "the end of the file, which may be cut off"}`;
}

/** The parser recurses and keeps a node for each value, so both are counted before it runs. */
function tooLarge(text: string): Flaw | undefined {
  const scanner = createScanner(text, true);
  for (let depth = 0, values = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const sign = text.charAt(offset);
    if ((sign === "," || sign === "[" || sign === "{") && ++values > MAX_VALUES)
      return { offset: 0, message: `the file has more than ${formatAmount(MAX_VALUES)} values` };
    if (sign === "]" || sign === "}") depth = Math.max(depth - 1, 0);
    if ((sign === "[" || sign === "{") && ++depth > MAX_NESTING) {
      return { offset, message: `the file is nested more than ${MAX_NESTING} deep` };
    }
  }
  return undefined;
}

/** JSON lets the last of two equal names win, which would silently drop the first. */
function repeatedNames(node: Node): Flaw[] {
  const seen = new Set<unknown>();
  return (node.children ?? []).flatMap((child) => {
    const name: unknown = child.type === "property" ? child.children?.[0]?.value : undefined;
    const repeated = name !== undefined && seen.has(name);
    seen.add(name);
    const own = repeated ? [{ offset: child.offset, message: `the field ${show(name)} is given twice` }] : [];
    return [...own, ...repeatedNames(child)];
  });
}

/** Parses JSON as people write it: comments and trailing commas are let through. */
export function parseJson(text: string): { root: Node } | { flaws: Flaw[] } {
  const excess = tooLarge(text);
  if (excess) return { flaws: [excess] };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  // After one syntax error the rest are mostly its echoes.
  const [first] = errors;
  if (text.trim() === "") return { flaws: [{ offset: 0, message: "the file is empty" }] };
  if (first) return { flaws: [{ offset: first.offset, message: describe(text, first) }] };
  if (!root) return { flaws: [{ offset: 0, message: "the file holds no JSON" }] };
  const flaws = repeatedNames(root);
  return flaws.length > 0 ? { flaws } : { root };
}
