import { z } from "zod";

type Tables = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/**
 * The part of a state that grows with a game's size, such as a study's participants. A game keeps it in
 * `state.records`. Each record is stored in a document of its own, and a commit holds only those that its rules
 * ask for, so its cost does not grow with their number. Views, members and codes project the records in hand.
 */
export interface Records<T extends Tables = Tables> {
  /** Whether every record is in hand, as in a new state or one that is played in process. */
  readonly complete: boolean;
  /** By table and key. Null is a record that is known not to exist. A key has no slash. */
  readonly tables: T;
}

type RecordOf<T extends Tables, Name extends keyof T> = NonNullable<T[Name][string]>;

type Held<Shape extends Record<string, z.ZodType>> = {
  [Name in keyof Shape]: z.ZodRecord<z.ZodString, z.ZodNullable<Shape[Name]>>;
};

export function recordsSchema<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
): z.ZodObject<{ complete: z.ZodBoolean; tables: z.ZodObject<Held<Shape>> }> {
  const tables = Object.entries(shape).map(([name, schema]) => [
    name,
    z.record(z.string(), schema.nullable()),
  ]);
  return z.object({ complete: z.boolean(), tables: z.object(Object.fromEntries(tables) as Held<Shape>) });
}

/** Thrown through the rules, and caught by the runtime, which fetches the records and runs the rules again. */
export class RecordsNeeded extends Error {
  constructor(
    readonly table: string,
    readonly keys: readonly string[],
  ) {
    super(`The rules need records of ${table} that are not in hand`);
  }
}

/** Ask for several at once where that is possible: each call may cost a round trip. */
export function getRecords<T extends Tables, Name extends keyof T & string>(
  { complete, tables }: Records<T>,
  table: Name,
  keys: readonly (string | number)[],
): (RecordOf<T, Name> | undefined)[] {
  const held: Tables[string] = tables[table] ?? {};
  const missing = complete ? [] : keys.filter((key) => !Object.hasOwn(held, key));
  if (missing.length > 0) throw new RecordsNeeded(table, missing.map(String));
  return keys.map((key) => (Object.hasOwn(held, key) ? (held[key] ?? undefined) : undefined)) as never;
}

/** Null deletes a record. Get one before changing it, so that its old views are known. */
export function withRecords<T extends Tables, Name extends keyof T & string>(
  records: Records<T>,
  table: Name,
  changes: readonly (readonly [key: string | number, record: RecordOf<T, Name> | null])[],
): Records<T> {
  if (changes.length === 0) return records;
  const changed = { ...records.tables[table], ...Object.fromEntries(changes) };
  return { ...records, tables: { ...records.tables, [table]: changed } };
}

export function recordsInHand<T extends Tables, Name extends keyof T & string>(
  { tables }: Records<T>,
  table: Name,
): RecordOf<T, Name>[] {
  return Object.values(tables[table] ?? {}).filter((record) => record !== null) as never;
}
