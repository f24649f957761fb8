import { encode } from "../../client/server/wire.js";
import { lastId, type Doc } from "../../functions/src/runtime/index.js";

/** Many listeners hear of one change, and it is encoded once. */
const texts = new WeakMap<Doc, string>();

export function textOf(doc: Doc | undefined): string {
  if (!doc) return "null";
  const text = texts.get(doc) ?? encode(doc.data);
  texts.set(doc, text);
  return text;
}

export const entryOf = (path: string, doc: Doc | undefined): string =>
  `{"id":${JSON.stringify(lastId(path))},"data":${textOf(doc)}}`;
