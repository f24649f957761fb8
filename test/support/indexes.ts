// The emulator answers any query; production answers only those that have an index. This is production's rule.
import { readFileSync } from "node:fs";
import { packageFile } from "../../cli/packageFiles.js";
import { fullOrder, type Query } from "../../functions/src/core/query.js";

export const indexFile = JSON.parse(readFileSync(packageFile("firestore.indexes.json"), "utf8"));

const ORDERS = { asc: "ASCENDING", desc: "DESCENDING" };
const modeOf = (field) => field.order ?? field.arrayConfig;
const spell = (fields) => fields.map((field) => `${field.fieldPath} ${modeOf(field)}`);

/** The composite index that would serve a query, as firestore.indexes.json spells it. */
function indexFor(query: Query) {
  const matched = (query.where ?? []).flatMap(([fieldPath, operator]): object[] => {
    if (operator === "array-contains") return [{ fieldPath, arrayConfig: "CONTAINS" }];
    return operator === "==" || operator === "in" ? [{ fieldPath, order: "ASCENDING" }] : [];
  });
  const ordered = fullOrder(query).map(([fieldPath, direction]) => ({ fieldPath, order: ORDERS[direction] }));
  const collectionGroup = query.collection.split("/").at(-1);
  const queryScope = query.group ? "COLLECTION_GROUP" : "COLLECTION";
  return { matched, ordered, index: { collectionGroup, queryScope, fields: [...matched, ...ordered] } };
}

/** Every field has one within a collection, unless it or a map around it is exempt. */
function hasSingleFieldIndex({ collectionGroup, queryScope }, field) {
  const override = indexFile.fieldOverrides.find(
    (one) => one.collectionGroup === collectionGroup && `${field.fieldPath}.`.startsWith(`${one.fieldPath}.`),
  );
  if (!override) return queryScope === "COLLECTION";
  return override.indexes.some((one) => one.queryScope === queryScope && modeOf(one) === modeOf(field));
}

/** Matched fields may come in any order, and the sorted ones must follow in theirs. */
export function serves(declared, query: Query) {
  const { matched, ordered, index } = indexFor(query);
  const fields = spell(declared.fields);
  return (
    declared.collectionGroup === index.collectionGroup &&
    declared.queryScope === index.queryScope &&
    fields.slice(0, matched.length).sort().join() === spell(matched).sort().join() &&
    fields.slice(matched.length).join() === spell(ordered).join()
  );
}

/** Undefined when production can answer the query; otherwise the index to add. */
export function missingIndex(query: Query) {
  const { ordered, index } = indexFor(query);
  const isSimple = ordered.length === 0 || index.fields.length === 1;
  if (isSimple && index.fields.every((field) => hasSingleFieldIndex(index, field))) return undefined;
  return indexFile.indexes.some((declared) => serves(declared, query)) ? undefined : index;
}
