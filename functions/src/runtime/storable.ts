import { Unstorable, type Write } from "./store.js";

const DOCUMENT_BYTES = 1_048_576;
const COMMIT_BYTES = 10 * DOCUMENT_BYTES;
const MAX_DEPTH = 20;
const RESERVED = /^__.*__$/;

/** A value's size as Firestore counts it. Throws on what Firestore cannot hold. */
function sizeOf(value: unknown, depth: number): number {
  if (typeof value === "string") return Buffer.byteLength(value) + 1;
  if (typeof value === "number" || value instanceof Date) return 8;
  if (typeof value === "boolean" || value === null) return 1;
  if (value instanceof Uint8Array) return value.length;
  if (typeof value !== "object") throw new Unstorable(`a value is ${typeof value}`);
  if (depth > MAX_DEPTH) throw new Unstorable(`it is nested more than ${MAX_DEPTH} deep`);
  let size = 0;
  if (Array.isArray(value)) {
    for (const item of value) {
      if (Array.isArray(item)) throw new Unstorable("an array lies directly inside an array");
      size += sizeOf(item, depth + 1);
    }
    return size;
  }
  for (const [key, item] of Object.entries(value)) {
    if (key === "" || RESERVED.test(key)) throw new Unstorable(`"${key}" cannot name a field`);
    size += Buffer.byteLength(key) + 1 + sizeOf(item, depth + 1);
  }
  return size;
}

function sizeOfWrite(write: Write): number {
  const ids = write.path.split("/");
  const isBad = (id: string): boolean =>
    /^\.{0,2}$/.test(id) || RESERVED.test(id) || Buffer.byteLength(id) > 1500;
  if (ids.length % 2 !== 0 || ids.some(isBad)) throw new Unstorable("it is not a document's path");
  if (write.op === "delete") return 0;
  const fields = Object.entries(write.data).filter(
    ([, value]) => write.op !== "update" || value !== undefined,
  );
  const size = Buffer.byteLength(write.path) + 49 + sizeOf(Object.fromEntries(fields), 0);
  if (size > DOCUMENT_BYTES) throw new Unstorable(`${size} bytes is more than a document holds`);
  return size;
}

/** Refuses what production refuses. Both stores ask, since the emulator lets some of it through. */
export function assertStorable(writes: readonly Write[]): void {
  let total = 0;
  for (const write of writes) {
    try {
      total += sizeOfWrite(write);
    } catch (error) {
      throw error instanceof Unstorable
        ? new Unstorable(`Cannot store ${write.path}: ${error.message}`)
        : error;
    }
  }
  if (total > COMMIT_BYTES) throw new Unstorable(`${total} bytes is more than a commit holds`);
}

/** About what a value takes in memory. Unlike Firestore's count, it is defined for anything that a phone can write. */
export function roughSizeOf(value: unknown): number {
  if (typeof value === "string") return value.length + 8;
  if (typeof value !== "object" || value === null) return 8;
  if (Array.isArray(value)) return value.reduce((size: number, item) => size + roughSizeOf(item), 8);
  return Object.entries(value).reduce((size, [key, item]) => size + key.length + roughSizeOf(item), 8);
}

/** What work of any size puts into one commit. It is well within Firestore's 10 MiB, index entries included. */
export const CHUNK_BYTES = 1_000_000;
