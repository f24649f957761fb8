import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import type { z } from "zod";
import { check, describeProblem, type Problem } from "../../functions/src/core/index.js";
import { UserError } from "../userError.js";
import { parseJson, type Flaw } from "./jsonSyntax.js";
import { readText } from "./text.js";

const PROBLEMS_SHOWN = 200;

/** One `file:line:column: message` a flaw, which editors and terminals can follow. */
function errorAt(path: string, text: string, flaws: readonly Flaw[], total = flaws.length): UserError {
  const shown = flaws.slice(0, PROBLEMS_SHOWN).map(({ offset, message }) => {
    const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
    return `${path}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${message}`;
  });
  const more = total > shown.length ? [`…and ${total - shown.length} more problems.`] : [];
  return new UserError([...shown, ...more].join("\n"));
}

/** A JSON file that remembers where each of its values stands. */
export class JsonFile {
  readonly data: unknown;

  private constructor(
    readonly path: string,
    private readonly text: string,
    private readonly root: Node,
  ) {
    // The parser's objects have no prototype, and a clone's have.
    this.data = structuredClone<unknown>(getNodeValue(root));
  }

  static read(path: string): JsonFile {
    const text = readText(path);
    const parsed = parseJson(text);
    if ("flaws" in parsed) throw errorAt(path, text, parsed.flaws);
    return new JsonFile(path, text, parsed.root);
  }

  /** Throws a `UserError` that lists all of the file's problems. */
  parse<T>(schema: z.ZodType<T>): T {
    const checked = check(schema, this.data);
    if (checked.ok) return checked.value;
    throw this.error(checked.problems);
  }

  error(problems: readonly Problem[]): UserError {
    const flaws = problems
      .slice(0, PROBLEMS_SHOWN)
      .map((problem) => ({ offset: this.offsetOf(problem.path), message: describeProblem(problem) }))
      .sort((a, b) => a.offset - b.offset);
    return errorAt(this.path, this.text, flaws, problems.length);
  }

  /** A missing field is shown at the object that lacks it. */
  private offsetOf(path: Problem["path"]): number {
    return findNodeAtLocation(this.root, [...path])?.offset ?? this.offsetOf(path.slice(0, -1));
  }
}
