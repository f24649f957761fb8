// Firestore's own arithmetic: firebase.google.com/docs/firestore/storage-size and /quotas.
import { createRequire } from "node:module";
import { isSame, sumOf, valueAt, type Data } from "../../functions/src/core/index.js";
import { parentOf, Unstorable, type Doc, type IndexFile } from "../../functions/src/runtime/index.js";

export const FIRESTORE_LIMITS = {
  /** The documents of a commit, and the index entries that it adds and removes. */
  commitBytes: 10 * 2 ** 20,
  documentBytes: 2 ** 20,
  indexEntriesPerDocument: 40_000,
  indexBytesPerDocument: 8 * 2 ** 20,
  /** An index keeps only this much of a value. */
  indexedValueBytes: 1_500,
} as const;

interface Mode {
  readonly queryScope?: string;
  readonly order?: string;
  readonly arrayConfig?: string;
}

const require = createRequire(import.meta.url);
/** The package's own. It is found by the package's name, since the sources and the build lie at different depths. */
export const packageIndexes = require(
  require.resolve("roundkeeper/package.json").replace(/package\.json$/, "firestore.indexes.json"),
) as IndexFile;

const AUTOMATIC: readonly Mode[] = [
  { order: "ASCENDING" },
  { order: "DESCENDING" },
  { arrayConfig: "CONTAINS" },
];

const isMap = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function valueBytes(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value) + 1;
  if (typeof value === "boolean" || value === null) return 1;
  if (Array.isArray(value)) return sumOf(value, valueBytes);
  return isMap(value) ? sumOf(Object.entries(value), ([key, item]) => valueBytes(key) + valueBytes(item)) : 8;
}

const nameBytes = (path: string): number => (path === "" ? 0 : valueBytes(path) + 16);
const indexedBytes = (value: unknown): number =>
  Math.min(valueBytes(value), FIRESTORE_LIMITS.indexedValueBytes);

export const documentBytes = ({ path, data }: Pick<Doc, "path" | "data">): number =>
  nameBytes(path) + valueBytes(data) + 32;

/** By a key that tells the index and, for an array, the element. An entry is rewritten when its value changes. */
type Entries = Map<string, { readonly value: unknown; readonly bytes: number }>;

/** Measures commits as production does, where the emulator does not. */
export class CommitSizer {
  /** By "collection/field". */
  private readonly overrides: ReadonlyMap<string, readonly Mode[]>;

  constructor(private readonly file: IndexFile) {
    this.overrides = new Map(
      file.fieldOverrides.map((one) => [`${one.collectionGroup}/${one.fieldPath}`, one.indexes]),
    );
  }

  indexEntries({ path, data }: Pick<Doc, "path" | "data">): Entries {
    const entries: Entries = new Map();
    const collection = path.split("/").at(-2);
    const [name, parent] = [nameBytes(path), nameBytes(parentOf(path))];

    const addFields = (map: Data, prefix: string, inherited: readonly Mode[]): void => {
      for (const [key, value] of Object.entries(map)) {
        const field = prefix + key;
        const modes = this.overrides.get(`${collection}/${field}`) ?? inherited;
        for (const [i, { queryScope, arrayConfig }] of modes.entries()) {
          const fixed = name + valueBytes(field) + (queryScope === "COLLECTION_GROUP" ? 48 : parent + 32);
          if (!arrayConfig) entries.set(`${i} ${field}`, { value, bytes: fixed + indexedBytes(value) });
          else if (Array.isArray(value)) {
            for (const item of value) {
              entries.set(`${i} ${field} ${JSON.stringify(item)}`, {
                value: null,
                bytes: fixed + indexedBytes(item),
              });
            }
          }
        }
        if (isMap(value)) addFields(value, `${field}.`, modes);
      }
    };
    addFields(data, "", this.overrides.get(`${collection}/*`) ?? AUTOMATIC);

    for (const [i, { collectionGroup, queryScope, fields }] of this.file.indexes.entries()) {
      if (collectionGroup !== collection) continue;
      const values = fields.map(({ fieldPath }) => valueAt(data, fieldPath));
      if (values.includes(undefined)) continue;
      const array = fields.findIndex((field) => "arrayConfig" in field);
      const items: unknown[] = Array.isArray(values[array]) ? values[array] : [];
      for (const value of array < 0 ? [values] : items.map((item) => values.with(array, item))) {
        const bytes =
          name + (queryScope === "COLLECTION_GROUP" ? 0 : parent) + sumOf(value, indexedBytes) + 32;
        entries.set(`composite ${i} ${JSON.stringify(value[array])}`, { value, bytes });
      }
    }
    return entries;
  }

  /** What a change to one document adds to its commit. Throws `Unstorable` for a document that production refuses. */
  bytesOf(before: Doc | undefined, after: Doc | undefined): number {
    const none: Entries = new Map();
    const old = before ? this.indexEntries(before) : none;
    const fresh = after ? this.indexEntries(after) : none;
    const doc = after ?? before;
    if (!doc) return 0;
    const size = documentBytes(doc);
    const over = (amount: number, limit: keyof typeof FIRESTORE_LIMITS, what: string): void => {
      if (amount <= FIRESTORE_LIMITS[limit]) return;
      throw new Unstorable(
        `Cannot store ${doc.path}: it has ${amount} ${what}, and the limit is ${FIRESTORE_LIMITS[limit]}`,
      );
    };
    over(size, "documentBytes", "bytes");
    over(fresh.size, "indexEntriesPerDocument", "index entries");
    over(
      sumOf([...fresh.values()], ({ bytes }) => bytes),
      "indexBytesPerDocument",
      "bytes of index entries",
    );
    const onlyIn = (these: Entries, those: Entries): number =>
      sumOf([...these], ([key, { value, bytes }]) =>
        those.has(key) && isSame(those.get(key)?.value, value) ? 0 : bytes,
      );
    return size + onlyIn(old, fresh) + onlyIn(fresh, old);
  }
}
