// firestore.indexes.json, made from the queries of the runtime and of the contracts.
import type { Contract } from "../../core/contract.js";
import { fullOrder, type Query } from "../../core/query.js";
import type { expiry } from "../actions.js";
import { pendingActionsExcept } from "../queue/inbox.js";
import { allPending, stateQueries } from "../sweep.js";

type IndexField = { fieldPath: string; order: string } | { fieldPath: string; arrayConfig: "CONTAINS" };

interface CompositeIndex {
  readonly collectionGroup: string;
  readonly queryScope: string;
  readonly fields: readonly IndexField[];
}

interface FieldOverride {
  readonly collectionGroup: string;
  readonly fieldPath: string;
  readonly ttl?: boolean;
  readonly indexes: readonly object[];
}

export interface IndexFile {
  readonly indexes: readonly CompositeIndex[];
  readonly fieldOverrides: readonly FieldOverride[];
}

const RUNTIME_QUERIES = [
  pendingActionsExcept("", []),
  pendingActionsExcept("", ["uid"]),
  allPending("actions"),
  allPending("jobs"),
  ...stateQueries([], 0),
];

/**
 * An exemption or a time-to-live policy holds for every collection of its name, and another app in the project may
 * well have `actions`, `jobs` or a `log`. So those get no exemption, and the policy is on a field that only we write.
 */
const RUNTIME_UNINDEXED = {
  records: ["body", "seal", "sequence", "formatVersion"],
  playerAccounts: ["games"],
};
/** The collections whose documents are deleted in time. */
export const EXPIRING = ["actions", "jobs"];

const ORDERS = { asc: "ASCENDING", desc: "DESCENDING" };

/** Undefined where Firestore needs none: for one field, or for equalities alone, within one collection. */
function compositeFor(query: Query): CompositeIndex | undefined {
  const matched = (query.where ?? []).flatMap(([fieldPath, operator]): IndexField[] => {
    if (operator === "array-contains") return [{ fieldPath, arrayConfig: "CONTAINS" }];
    return operator === "==" || operator === "in" ? [{ fieldPath, order: "ASCENDING" }] : [];
  });
  const ordered = fullOrder(query).map(([fieldPath, direction]) => ({ fieldPath, order: ORDERS[direction] }));
  const fields = [...matched, ...ordered];
  if (fields.length < 2 || (ordered.length === 0 && !query.group)) return undefined;
  const collectionGroup = query.collection.split("/").at(-1) ?? "";
  return { collectionGroup, queryScope: query.group ? "COLLECTION_GROUP" : "COLLECTION", fields };
}

function exemptions(collectionGroup: string, fields: readonly string[] = []): FieldOverride[] {
  return fields.map((fieldPath) => ({ collectionGroup, fieldPath, indexes: [] }));
}

/** The first of each. */
function withoutRepeats<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const keys = items.map(keyOf);
  return items.filter((item, i) => keys.indexOf(keyOf(item)) === i);
}

/**
 * The indexes that these games need, after any that an existing file has.
 * @param shared The names of another app's collections, which get no exemption.
 */
export function indexFile(
  contracts: readonly Contract[],
  existing: Partial<IndexFile> = {},
  shared: readonly string[] = [],
): IndexFile {
  const queries = contracts.flatMap(({ queries = [], serverQueries = [] }) => [...serverQueries, ...queries]);
  const indexes = [...RUNTIME_QUERIES, ...queries].flatMap((query) => compositeFor(query) ?? []);
  const overrides: FieldOverride[] = [
    ...Object.entries(RUNTIME_UNINDEXED).flatMap(([name, fields]) => exemptions(name, fields)),
    ...EXPIRING.map((collectionGroup) => ({
      collectionGroup,
      fieldPath: "roundkeeperTtl" satisfies keyof ReturnType<typeof expiry>,
      ttl: true,
      indexes: [],
    })),
    ...contracts.flatMap(({ collection, root, views }) =>
      Object.entries({ [collection]: root, ...views }).flatMap(([name, view]) =>
        exemptions(name, view.unindexed),
      ),
    ),
  ];
  return {
    ...existing,
    indexes: withoutRepeats(
      [...(existing.indexes ?? []), ...indexes],
      ({ collectionGroup, queryScope, fields }) => JSON.stringify([collectionGroup, queryScope, fields]),
    ),
    fieldOverrides: withoutRepeats(
      [
        ...(existing.fieldOverrides ?? []),
        ...overrides.filter(({ collectionGroup, ttl }) => ttl ?? !shared.includes(collectionGroup)),
      ],
      ({ collectionGroup, fieldPath }) => `${collectionGroup}/${fieldPath}`,
    ),
  };
}
