import type { Contract, Filter, Order, Query } from "../../functions/src/core/index.js";
import { indexFile } from "../../functions/src/runtime/index.js";

/**
 * Every query that the contracts name, and one for each composite index, which covers the runtime's own. Firestore
 * refuses a query without its index even where it would find nothing, so `id` need not be a game's.
 */
export function indexedQueries(contracts: readonly Contract[], id: string): Query[] {
  const under = (game: string, query: Query): Query =>
    query.group || query.collection === game
      ? query
      : { ...query, collection: `${game}/${id}/${query.collection}` };
  const named = contracts.flatMap(({ collection, queries = [], serverQueries = [] }) =>
    [...queries, ...serverQueries].map((query) => under(collection, query)),
  );
  const byIndex = indexFile(contracts).indexes.map(({ collectionGroup, queryScope, fields }) =>
    under(contracts[0]?.collection ?? "", {
      collection: collectionGroup,
      group: queryScope === "COLLECTION_GROUP",
      where: fields.flatMap((field): Filter[] =>
        "order" in field ? [] : [[field.fieldPath, "array-contains", id]],
      ),
      orderBy: fields.flatMap((field): Order[] =>
        "order" in field ? [[field.fieldPath, field.order === "ASCENDING" ? "asc" : "desc"]] : [],
      ),
    }),
  );
  return [...named, ...byIndex].map((query) => ({ ...query, limit: 1 }));
}
