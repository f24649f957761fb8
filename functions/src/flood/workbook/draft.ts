import type { Problem } from "../../core/index.js";
import { isBlank, type CellKind, type CellReader, type CellValue } from "./grid/cellReader.js";
import { looseName, wordMeant } from "./grid/looseName.js";
import type { Cell, Row } from "./grid/readGrid.js";
import type { Field, Layout } from "./layout.js";
import type { Origins } from "./origins.js";

type Path = Problem["path"];

/** Part of a scenario as the sheets give it, not yet checked. */
export interface Draft {
  readonly path: Path;
  readonly data: Record<string, unknown>;
}

export interface ReadContext {
  readonly cells: CellReader;
  readonly origins: Origins;
  /** The rows of each sheet read so far, by their key. */
  readonly keyed: Map<Layout, ReadonlyMap<CellValue, Draft>>;
}

export function kindOf(field: Field, row: Row, { keyed }: ReadContext): CellKind {
  if (field.refersTo) return [...(keyed.get(field.refersTo)?.keys() ?? [])].map(String);
  if (field.kind !== "discount") return field.kind;
  return wordMeant(row.cells.get("discountUnit")?.[0]?.text ?? "", ["percent"]) ? "percent" : "money";
}

/** A cell's value. One that refers to another sheet may give a row's name in place of its id. */
export function valueIn(cell: Cell, field: Field, row: Row, context: ReadContext): CellValue | undefined {
  const kind = kindOf(field, row, context);
  const value = context.cells.read(cell, kind);
  if (value === undefined) return field.orZero && !cell.fault && isBlank(cell, kind) ? 0 : undefined;
  const rows = field.refersTo && context.keyed.get(field.refersTo);
  if (!rows || rows.has(value)) return value;
  const named = [...rows].filter(([, { data }]) => looseName(String(data.name)) === looseName(String(value)));
  return (named.length === 1 ? named[0]?.[0] : undefined) ?? value;
}

/** Puts a value at a path, and makes the objects on the way there. */
function put(data: Record<string, unknown>, [key = "", ...rest]: readonly string[], value: unknown): void {
  if (rest.length === 0) data[key] = value;
  else put((data[key] ??= {}) as Record<string, unknown>, rest, value);
}

function holds(data: Record<string, unknown>, [key, ...rest]: readonly string[]): boolean {
  return key === undefined || (key in data && holds(data[key] as Record<string, unknown>, rest));
}

/** The object that one row describes. It will lie at `path` in the scenario. */
export function draftOf(row: Row, fields: readonly Field[], path: Path, context: ReadContext): Draft {
  const { origins } = context;
  const data: Record<string, unknown> = {};
  origins.record(path, row.place);

  const valueAt = (at: Path, cell: Cell | undefined, field: Field): CellValue | undefined => {
    const value = cell && valueIn(cell, field, row, context);
    const isUnreadable = cell
      ? value === undefined && !isBlank(cell, kindOf(field, row, context))
      : !field.optional;
    if (isUnreadable) origins.alreadyReported(at);
    else origins.record(at, cell?.place ?? { ...row.place, field: field.name });
    return value;
  };

  const stored = fields.filter((field) => field.path.length > 0);
  for (const field of stored) {
    const at = [...path, ...field.path];
    const cells = row.cells.get(field.name) ?? [];
    if (field.numbered) {
      origins.record(at, cells[0]?.place ?? { ...row.place, field: `${field.name}1` });
      // In a list of amounts, each place is a round, so a dash there must not move the later ones up.
      const kind = field.kind === "discount" ? "text" : kindOf(field, row, context);
      const values = cells
        .filter((cell) => !isBlank(cell, kind))
        .map((cell, i) => valueAt([...at, i], cell, { ...field, orZero: true }));
      if (values.length > 0) put(data, field.path, values);
    } else {
      const value = valueAt(at, cells[0], field);
      if (value !== undefined) put(data, field.path, value);
    }
  }
  // Only now is it known whether the object that would hold an empty list, such as a discount, exists.
  for (const { path: at } of stored.filter((field) => field.numbered && !field.omitEmpty)) {
    if (holds(data, at.slice(0, -1)) && !holds(data, at)) put(data, at, []);
  }
  return { path, data };
}
