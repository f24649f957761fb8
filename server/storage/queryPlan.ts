// A `Query` as SQL. Each shape of query has an index of its own, as on Firestore.
import { encode } from "../../client/server/wire.js";
import { fullOrder, valueAt, type Filter, type Order, type Query } from "../../functions/src/core/index.js";
import { lastId, type Doc } from "../../functions/src/runtime/index.js";
import type { SqlValue } from "./sqlite.js";

const text = (value: string): string => `'${value.replaceAll("'", "''")}'`;
const identifier = (value: string): string => `"${value.replaceAll('"', '""')}"`;
const jsonPath = (field: string): string =>
  `$${field
    .split(".")
    .map((name) => `.${JSON.stringify(name)}`)
    .join("")}`;

/**
 * One SQL value that sorts as Firestore sorts the JSON at a path: null, booleans, numbers, dates, text, and then
 * all the rest, which tie. It is NULL where the field is missing.
 */
function sortKey(json: string, path: string): string {
  const [value, date] = [`${json} ->> ${text(path)}`, `${json} ->> ${text(`${path}.__date__`)}`];
  return `case json_type(${json}, ${text(path)})
    when 'null' then -9e999 when 'false' then -1.79e308 when 'true' then -1.78e308
    when 'integer' then ${value} when 'real' then ${value} when 'text' then 's' || (${value})
    when 'array' then 'x' when 'object' then iif(${date} is null, 'x', printf('d%017d', (${date}) + 8640000000000000)) end`;
}

/** An inequality matches only values of its own type, whose keys lie between these. */
function boundsOf(value: unknown): [string, string] {
  if (typeof value === "number") return ["-1.77e308", "''"];
  if (value instanceof Date) return ["'d'", "'e'"];
  return typeof value === "string" ? ["'s'", "'t'"] : ["-9e999", "'y'"];
}

interface Column {
  readonly field: string;
  /** It holds each item of a list, for `array-contains`. */
  readonly ofItems?: boolean;
  readonly isReversed?: boolean;
}

/** Without an order, one filter finds the documents and the others sift them, as on Firestore. */
function indexedFilters(query: Query, order: readonly Order[]): Filter[] {
  const fixed = (query.where ?? []).filter(([, operator]) =>
    ["==", "in", "array-contains"].includes(operator),
  );
  const list = fixed.find(([, operator]) => operator === "array-contains");
  return order.length > 0
    ? fixed.filter((one) => one[1] !== "array-contains" || one === list)
    : fixed.slice(-1);
}

/** Nearly every action is settled before it is stored, so the indexes for those that wait leave the others out. */
const WAITING = ["pending", "postponed"];
const IS_WAITING = `data ->> '$.status' in (${WAITING.map(text).join(", ")})`;

const findsWaiting = ({ where = [] }: Query): boolean =>
  where.some(
    ([field, operator, operand]) =>
      field === "status" &&
      ["==", "in"].includes(operator) &&
      [operand].flat().every((one) => WAITING.includes(one as string)),
  );

/** Where a query's rows come from. `keys` has the SQL for each column. */
interface Source {
  readonly from: string;
  readonly keys: readonly string[];
  /** What its index is limited to. SQLite uses it only if the query repeats that. */
  readonly condition?: string;
  /** The statements that make its index, unless it has none. */
  readonly index?: { readonly name: string; readonly create: string };
}

function sourceOf(query: Query, columns: readonly Column[], isIndexed: boolean): Source {
  const { collection, group } = query;
  const scope = group ? "name" : "parent";
  if (columns.length === 0) return { from: `docs indexed by docs_by_${scope}`, keys: [] };
  const isOfKind = (row: string): string => `${row}name = ${text(lastId(collection))}`;
  const spelt = columns.map(
    ({ field, ofItems, isReversed }) => `${field}${ofItems ? "[]" : ""}${isReversed ? " reversed" : ""}`,
  );
  const name = `${group ? "all " : ""}${lastId(collection)}(${spelt.join(", ")})`;
  const directed = (keys: readonly string[]): string =>
    [scope, ...keys.map((key, i) => `${key}${columns[i]?.isReversed ? " desc" : ""}`), "path"].join(", ");
  const list = columns.find(({ ofItems }) => ofItems);

  if (!list) {
    const keys = columns.map(({ field }) => sortKey("data", jsonPath(field)));
    const isWaiting = findsWaiting(query);
    const condition = isOfKind("") + (isWaiting ? ` and ${IS_WAITING}` : "");
    if (!isIndexed) return { from: "docs", keys, condition };
    const own = isWaiting ? `waiting ${name}` : name;
    const create = `create index ${identifier(own)} on docs (${directed(keys)}) where ${condition}`;
    return { from: `docs indexed by ${identifier(own)}`, keys, condition, index: { name: own, create } };
  }

  // An SQLite index has one entry for a row, so the items of a list get a table, which triggers keep up.
  const keys = columns.map((_, i) => `key${i}`);
  const rowsOf = (row: string, table = ""): string => {
    const listPath = text(jsonPath(list.field));
    const values = columns.map(({ field, ofItems }, i) => {
      const key = ofItems
        ? sortKey(`(${row}.data -> item.fullkey)`, "$")
        : sortKey(`${row}.data`, jsonPath(field));
      return `${key} as key${i}`;
    });
    // A document that lacks one of the fields has no entry. `or ignore` would not do: an upsert overrides it in a trigger.
    const hasAll = keys.map((key) => `${key} is not null`).join(" and ");
    return `select distinct ${row}.${scope} as ${scope}, ${values.join(", ")}, ${row}.path as path
      from ${table} json_each(${row}.data, ${listPath}) item
      where ${isOfKind(`${row}.`)} and json_type(${row}.data, ${listPath}) = 'array' and ${hasAll}`;
  };
  if (!isIndexed) return { from: `(${rowsOf("docs", "docs,")})`, keys };
  const table = identifier(name);
  const [add, drop] = [
    `insert into ${table} ${rowsOf("new")};`,
    `delete from ${table} where path = old.path;`,
  ];
  const trigger = (event: string, row: string, body: string): string =>
    `create trigger ${identifier(`${name} on ${event}`)} after ${event} on docs when ${isOfKind(`${row}.`)} begin ${body} end;`;
  const create = `
    create table ${table} (${scope}, ${keys.join(", ")}, path, primary key (${directed(keys)})) without rowid;
    create index ${identifier(`${name} by path`)} on ${table} (path);
    insert into ${table} ${rowsOf("docs", "docs,")};
    ${trigger("insert", "new", add)} ${trigger("update", "new", drop + add)} ${trigger("delete", "old", drop)}`;
  return { from: table, keys, index: { name, create } };
}

export interface Plan extends Pick<Source, "index"> {
  /** Gives the paths of all matches in order, and perhaps some more, which `matches` must sift out. */
  readonly sql: string;
  readonly values: SqlValue[];
}

/** @param isIndexed False for a file that is only read, in which no index can be made. */
export function planOf(query: Query, after: Doc | undefined, limit: number, isIndexed: boolean): Plan {
  const order = fullOrder(query);
  const lastDirection = order.at(-1)?.[1] ?? "asc";
  const fixed = indexedFilters(query, order);
  // An index can be read backwards, so a query and its reverse share one.
  const columns: Column[] = [
    ...fixed.map(([field, operator]) => ({ field, ofItems: operator === "array-contains" })),
    ...order.map(([field, direction]) => ({ field, isReversed: direction !== lastDirection })),
  ];
  const { from, keys, condition, index } = sourceOf(query, columns, isIndexed);
  const orderKeys = keys.slice(fixed.length);

  const values: SqlValue[] = [];
  const bound = (value: SqlValue): string => `?${values.push(value)}`;
  const keyOf = (value: unknown): string => sortKey(bound(encode(value)), "$");
  const keysOf = (list: unknown): string => (list as unknown[]).map(keyOf).join(", ");

  const tests = [`${query.group ? "name" : "parent"} = ${bound(query.collection)}`];
  if (condition) tests.push(condition);
  fixed.forEach(([, operator, operand], i) =>
    tests.push(operator === "in" ? `${keys[i]} in (${keysOf(operand)})` : `${keys[i]} = ${keyOf(operand)}`),
  );
  // Of two bounds on one side SQLite seeks by the first, so the cursor's comes before the filters'.
  if (after) {
    const cursor = order.map(([field, direction], i) => ({
      key: orderKeys[i],
      beyond: direction === "asc" ? ">" : "<",
      last: keyOf(valueAt(after.data, field)),
    }));
    const [first] = cursor;
    if (first) tests.push(`${first.key} ${first.beyond}= ${first.last}`);
    tests.push(
      cursor.reduceRight(
        (rest, { key, beyond, last }) => `(${key} ${beyond} ${last} or ${key} = ${last} and ${rest})`,
        `path ${lastDirection === "asc" ? ">" : "<"} ${bound(after.path)}`,
      ),
    );
  }
  order.forEach(([name], i) => {
    const key = orderKeys[i];
    const own = (query.where ?? []).filter(([field]) => field === name);
    const ranges = own.filter(([, operator]) => /^[<>]/.test(operator));
    for (const [, operator, operand] of ranges) tests.push(`${key} ${operator} ${keyOf(operand)}`);
    const [lowest, highest] = boundsOf(ranges[0]?.[2]);
    tests.push(`${key} >= ${lowest}`, `${key} < ${highest}`);
    for (const [, operator, operand] of own) {
      if (operator === "not-in")
        tests.push(
          `${key} not in (${keysOf((operand as unknown[]).filter((one) => typeof one !== "object"))})`,
        );
    }
  });

  const sorted = [
    ...order.map(([, direction], i) => `${orderKeys[i]} ${direction}`),
    `path ${lastDirection}`,
  ];
  const sql = `select path as value from ${from} where ${tests.join(" and ")} order by ${sorted.join(", ")} limit ${bound(limit)}`;
  return { sql, values, index };
}
