// firestore.indexes.json, made from the queries of the runtime and of the contracts.
import type { Contract } from "../../core/contract.js";
import { fullOrder, type Query } from "../../core/query.js";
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

/** Large fields would swell each commit, and rising ones would cap a collection at 500 writes a second. */
const RUNTIME_UNINDEXED = {
  state: [
    ...["body", "seal", "queue", "sequence", "createdAt", "dueAt", "sweepUntil"],
    ...["formatVersion", "rulesVersion", "replayRules", "replayAfter"],
  ],
  checkpoints: ["body"],
  records: ["body", "seal", "sequence", "formatVersion"],
  log: ["inputs", "seals", "at", "sequence", "rulesVersion"],
  actions: ["payload", "result", "refusal", "createdAt", "settledAt"],
  jobs: ["createdAt"],
  playerAccounts: ["games"],
};
const EXPIRING = ["actions", "jobs"];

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

function withoutRepeats<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** The indexes that these games need, after any that an existing file has. */
export function indexFile(contracts: readonly Contract[], existing: Partial<IndexFile> = {}): IndexFile {
  const queries = contracts.flatMap(({ queries = [], serverQueries = [] }) => [...serverQueries, ...queries]);
  const indexes = [...RUNTIME_QUERIES, ...queries].flatMap((query) => compositeFor(query) ?? []);
  const overrides = [
    ...Object.entries(RUNTIME_UNINDEXED).flatMap(([name, fields]) => exemptions(name, fields)),
    ...EXPIRING.map((collectionGroup) => ({
      collectionGroup,
      fieldPath: "expiresAt",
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
      [...(existing.fieldOverrides ?? []), ...overrides],
      ({ collectionGroup, fieldPath }) => `${collectionGroup}/${fieldPath}`,
    ),
  };
}
