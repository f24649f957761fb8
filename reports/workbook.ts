// Writes .xlsx row by row, straight into its zip. The libraries that run in a browser all build the whole book first,
// which takes gigabytes for a football world.
import { strToU8, Zip, ZipDeflate } from "fflate";
import { concatBytes } from "@noble/hashes/utils.js";
import { millisecondsInDay } from "date-fns/constants";
import type { Cell } from "../functions/src/core/index.js";

/** One tab of a workbook. Its first row is its header. */
export interface Tab {
  readonly name: string;
  readonly rows: readonly (readonly Cell[])[];
  /** Whether long text wraps, which suits a tab that is read and not one that is filtered. */
  readonly wraps?: boolean;
}

const EXCEL_ROWS = 1_048_576;
const ROWS_AT_ONCE = 1000;
/** In characters. */
const COLUMN_WIDTH = { least: 9, most: 60, date: 20 };
const ROWS_MEASURED = 200;
/** 1 January 1970, in Excel's days. */
const EPOCH_DAY = 25_569;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const STYLE = { plain: 0, header: 1, date: 2, wrapped: 3 };
const FONT = '<sz val="11"/><name val="Calibri"/>';
const STYLES = `<styleSheet ${MAIN}>
<numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
<fonts><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFDFE8F2"/></patternFill></fill></fills>
<borders><border/></borders>
<cellXfs><xf/><xf fontId="1" fillId="2" applyFont="1" applyFill="1"/><xf numFmtId="164" applyNumberFormat="1"/>
<xf applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf></cellXfs>
</styleSheet>`;

/** XML has no control characters. Excel spells them "_x0007_", so text that looks like that needs it too. */
function escaped(text: string): string {
  const code = (sign: string): number => sign.charCodeAt(0);
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|[^\t\n\x20-\ufffd]/gi,
      (sign) => `_x${code(sign).toString(16).padStart(4, "0")}_`,
    )
    .replace(/[&<>"]/g, (sign) => `&#${code(sign)};`);
}

const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** A cell's type is stored with it, so text that looks like a formula needs no guard here. */
function cellXml(cell: Cell, place: string, style: number): string {
  const start = `<c r="${place}" s="${cell instanceof Date ? STYLE.date : style}"`;
  if (typeof cell === "string")
    return `${start} t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
  if (typeof cell === "boolean") return `${start} t="b"><v>${Number(cell)}</v></c>`;
  const value = cell instanceof Date ? cell.getTime() / millisecondsInDay + EPOCH_DAY : cell;
  return Number.isFinite(value) ? `${start}><v>${value}</v></c>` : "";
}

function widthOf({ rows }: Tab, column: number): number {
  const lengths = rows.slice(0, ROWS_MEASURED).map((row) => {
    const cell = row[column];
    return cell instanceof Date ? COLUMN_WIDTH.date : String(cell ?? "").length + 3;
  });
  return Math.min(COLUMN_WIDTH.most, Math.max(COLUMN_WIDTH.least, ...lengths));
}

function* sheetXml(tab: Tab): Generator<string> {
  const { rows, wraps } = tab;
  const columns = (rows[0] ?? []).map(
    (_, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${widthOf(tab, index)}" customWidth="1"/>`,
  );
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>`;
  yield `${columns.length > 0 ? `<cols>${columns.join("")}</cols>` : ""}<sheetData>`;
  const rowXml = (row: readonly Cell[], number: number): string => {
    const style = number === 1 ? STYLE.header : wraps ? STYLE.wrapped : STYLE.plain;
    return `<row r="${number}">${row.map((cell, column) => cellXml(cell, lettersOf(column) + number, style)).join("")}</row>`;
  };
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE)
    yield rows
      .slice(first, first + ROWS_AT_ONCE)
      .map((row, index) => rowXml(row, first + index + 1))
      .join("");
  yield "</sheetData></worksheet>";
}

/** A tab with too many rows goes on in "name 2", under the same header. */
function continued(tab: Tab, mostRows: number): Tab[] {
  const [header = [], size] = [tab.rows[0], mostRows - 1];
  if (tab.rows.length <= mostRows) return [tab];
  return Array.from({ length: Math.ceil((tab.rows.length - 1) / size) }, (_, part) => ({
    ...tab,
    name: part === 0 ? tab.name : `${tab.name} ${part + 1}`,
    rows: [header].concat(tab.rows.slice(1 + part * size, 1 + (part + 1) * size)),
  }));
}

function relations(targets: readonly (readonly [type: string, target: string])[]): string {
  const list = targets.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list.join("")}</Relationships>`;
}

/** The bytes of an .xlsx file. Times are in UTC. */
export function workbookOf(whole: readonly Tab[], mostRows = EXCEL_ROWS): Uint8Array<ArrayBuffer> {
  const tabs = whole.flatMap((tab) => continued(tab, mostRows));
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  function add(path: string, parts: Iterable<string>): void {
    const file = new ZipDeflate(path, { level: 3 });
    zip.add(file);
    file.push(strToU8(DECLARATION));
    for (const part of parts) file.push(strToU8(part));
    file.push(new Uint8Array(), true);
  }

  const parts = [
    ...tabs.map((_, index) => ["worksheet", `worksheets/sheet${index + 1}.xml`] as const),
    ["styles", "styles.xml"] as const,
  ];
  const types = [["sheet.main", "workbook.xml"], ...parts].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const sheets = tabs.map(
    ({ name }, index) => `<sheet name="${escaped(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  add("[Content_Types].xml", [
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    `<Default Extension="xml" ContentType="application/xml"/>${types.join("")}</Types>`,
  ]);
  add("_rels/.rels", [relations([["officeDocument", "xl/workbook.xml"]])]);
  add("xl/_rels/workbook.xml.rels", [relations(parts)]);
  add("xl/workbook.xml", [
    `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${sheets.join("")}</sheets></workbook>`,
  ]);
  add("xl/styles.xml", [STYLES]);
  for (const [index, tab] of tabs.entries()) add(`xl/worksheets/sheet${index + 1}.xml`, sheetXml(tab));
  zip.end();
  return concatBytes(...chunks);
}
