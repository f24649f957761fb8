import { strToU8, Unzip, UnzipInflate } from "fflate";
import { formatAmount } from "../../functions/src/core/index.js";

/** The message says what is wrong with the file as a whole. */
export class WorkbookError extends Error {}

export const WORKBOOK_LIMITS = {
  fileBytes: 20_000_000,
  unpackedBytes: 200_000_000,
  contentBytes: 10_000_000,
  parts: 1_000,
} as const;

/** Deflate packs at most about 1,000 to 1, so this bounds how far past the limit unpacking can get. */
const BYTES_A_PUSH = 8_192;
export const NOT_A_WORKBOOK =
  "this is not an .xlsx workbook, or it is damaged or has a password. Save it as .xlsx";

export function assertWithin(amount: number, limit: number, what: string): void {
  if (amount > limit) throw new WorkbookError(`it has more than ${formatAmount(limit)} ${what}`);
}

/** A sheet that is formatted down to its last row has a million of these. */
const EMPTY_CELL = /<c r="[^<>]*\/>/g;
const EMPTY_ROW = /<row r="[^<>]*(?:\/>|><\/row>)/g;
/** SheetJS makes a cell for each one that a hyperlink's range covers, which can be billions, and has no option against that. */
const HYPERLINK = /<(\w+:)?hyperlink\b/g;

const contentOf = (xml: string): string =>
  xml.replace(EMPTY_CELL, "").replace(EMPTY_ROW, "").replace(HYPERLINK, "<link");

/** The XML parts of the zip, without what holds nothing. It counts what comes out, since the sizes that a zip states can be false. */
export function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, string[]>();
  let [unpacked, kept] = [0, 0];
  const zip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const [texts, decoder] = [[] as string[], new TextDecoder()];
    let rest = "";
    assertWithin(parts.set(part.name, texts).size, WORKBOOK_LIMITS.parts, "parts");
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      assertWithin((unpacked += chunk.length), WORKBOOK_LIMITS.unpackedBytes, "bytes when it is unpacked");
      const xml = rest + decoder.decode(chunk, { stream: true });
      // The last row, or else the last tag, may go on in the next chunk.
      const cut = isLast
        ? xml.length
        : ([xml.lastIndexOf("<row "), xml.lastIndexOf("<")].find((at) => at > 0) ?? 0);
      const content = contentOf(xml.slice(0, cut));
      rest = xml.slice(cut);
      assertWithin(
        (kept += content.length) + rest.length,
        WORKBOOK_LIMITS.contentBytes,
        "bytes of content when it is unpacked",
      );
      // A copy, since a slice would keep the whole chunk in memory.
      texts.push(structuredClone(content));
    };
    part.start();
  });
  zip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += BYTES_A_PUSH) {
    zip.push(bytes.subarray(start, start + BYTES_A_PUSH), start + BYTES_A_PUSH >= bytes.length);
  }
  return Object.fromEntries([...parts].map(([name, texts]) => [name, strToU8(texts.join(""))]));
}
