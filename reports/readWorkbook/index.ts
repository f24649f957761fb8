// An entry point of its own, since its library is large and only a scenario's upload needs it.
// SheetJS also gives a cell's format, without which 12.5% would be read as 0.125, and a date as a number.
import { read, SSF, utils, type CellObject, type WorkSheet } from "@e965/xlsx";
import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { formatAmount, type WorkbookCell, type WorkbookTab } from "../../functions/src/core/index.js";

/** The message says what is wrong with the file as a whole. */
export class WorkbookError extends Error {}

export const WORKBOOK_LIMITS = { fileBytes: 20_000_000, unpackedBytes: 10_000_000, parts: 1_000 } as const;

/** Deflate packs at most about 1,000 to 1, so this bounds how far past the limit unpacking can get. */
const BYTES_A_PUSH = 8_192;
/** As many as a spreadsheet keeps. Beyond them lies float error: 300000 × 1.1 is 330000.00000000006. */
const DIGITS = 15;

const NOT_A_WORKBOOK = "this is not an .xlsx workbook, or it is damaged or has a password. Save it as .xlsx";

function assertWithin(amount: number, limit: number, what: string): void {
  if (amount > limit) throw new WorkbookError(`it has more than ${formatAmount(limit)} ${what}`);
}

/** The XML parts of the zip. It counts the bytes that come out, since the sizes that a zip states can be false. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const zip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    assertWithin(parts.set(part.name, chunks).size, WORKBOOK_LIMITS.parts, "parts");
    part.ondata = (error, chunk) => {
      if (error) throw error;
      assertWithin((unpacked += chunk.length), WORKBOOK_LIMITS.unpackedBytes, "bytes when it is unpacked");
      chunks.push(chunk);
    };
    part.start();
  });
  zip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += BYTES_A_PUSH) {
    zip.push(bytes.subarray(start, start + BYTES_A_PUSH), start + BYTES_A_PUSH >= bytes.length);
  }
  return parts;
}

/**
 * Keeps SheetJS from two things. It makes a cell for each one that a hyperlink's range covers, which can be
 * billions. And it reads a formula that was never calculated as 0, so such a formula is given NaN.
 */
function prepared(chunks: readonly Uint8Array[]): Uint8Array {
  const decoder = new TextDecoder();
  const xml = chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join("");
  const uncalculated = /(<c (?![^<>]*t="str")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>))(?:<v ?\/>|<v><\/v>)?<\/c>/g;
  return strToU8(xml.replace(/<(\w+:)?hyperlink\b/g, "<link").replace(uncalculated, "$1<v>NaN</v></c>"));
}

function contentOf({
  t: type,
  v: value,
  w: shown,
  f: formula,
  z,
}: CellObject): Omit<WorkbookCell, "row" | "column"> {
  if (type === "e") return { text: shown ?? "#ERROR", fault: "is the error of a formula" };
  if (typeof value === "boolean") return { text: value ? "TRUE" : "FALSE" };
  if (typeof value !== "number") return { text: String(value ?? "").trim() };
  if (Number.isNaN(value)) {
    return {
      text: `=${formula}`,
      fault: "was never calculated: open the workbook in a spreadsheet, and save it",
    };
  }
  const format = String(z ?? "");
  if ((SSF as { is_date(format: string): boolean }).is_date(format)) {
    return {
      text: shown ?? "",
      fault: "has become a date: format the cell as text or a number, and type it again",
    };
  }
  // A percent sign in quotes or behind a backslash is only shown, and does not scale the value.
  const isPercent = format.replace(/"[^"]*"|\\./g, "").includes("%");
  const exact = isPercent || formula ? Number((isPercent ? value * 100 : value).toPrecision(DIGITS)) : value;
  return { text: `${exact}${isPercent ? "%" : ""}`, number: { value: exact, isPercent } };
}

function cellsOf(sheet: WorkSheet): WorkbookCell[] {
  return Object.entries(sheet)
    .filter(([address]) => !address.startsWith("!"))
    .map(([address, cell]) => {
      const { r: row, c: column } = utils.decode_cell(address);
      return { row, column, ...contentOf(cell as CellObject) };
    })
    .filter(({ text, fault }) => text !== "" || fault);
}

/** The tabs of an .xlsx file, with each formula read by its value. Throws a `WorkbookError`. */
export function readWorkbook(bytes: Uint8Array): WorkbookTab[] {
  assertWithin(bytes.length, WORKBOOK_LIMITS.fileBytes, "bytes");
  try {
    const parts = unpack(bytes);
    if (!parts.has("xl/workbook.xml")) throw new WorkbookError(NOT_A_WORKBOOK);
    // SheetJS gets only the parts that were counted.
    const counted = Object.fromEntries([...parts].map(([name, chunks]) => [name, prepared(chunks)]));
    const book = read(zipSync(counted, { level: 0 }), { cellNF: true, cellHTML: false });
    return book.SheetNames.map((name) => {
      const sheet = book.Sheets[name];
      if (!sheet) throw new WorkbookError(NOT_A_WORKBOOK);
      return { name, cells: cellsOf(sheet) };
    });
  } catch (error) {
    throw error instanceof WorkbookError ? error : new WorkbookError(NOT_A_WORKBOOK, { cause: error });
  }
}
