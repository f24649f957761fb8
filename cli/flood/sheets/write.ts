import type { Scenario } from "../../../functions/src/flood/scenario/schema.js";
import { Spot } from "../../../functions/src/flood/scenario/spot.js";
import { unmistakable } from "../../files/csv/numbers.js";
import type { Cell as CsvCell } from "../../../functions/src/core/index.js";
import { csvText } from "../../../reports/index.js";
import { writeNewFiles } from "../../files/dataset.js";
import type { Report } from "../../output/report.js";
import type { Field, Layout } from "./layout.js";
import { LAYOUTS } from "./layouts.js";
import { SETTINGS, SETTINGS_SHEET } from "./settings.js";

/** Room to add to a list without adding a column. */
const FEWEST_LIST_COLUMNS = 2;

/** One row's object, and what stands in a column that only links sheets. */
interface Item {
  readonly spot: Spot;
  readonly link: CsvCell;
}

const spotAt = (item: Spot, { path }: Field): Spot => path.reduce((spot, key) => spot.at(key), item);

function cellOf(spot: Spot | undefined): CsvCell {
  if (spot?.number !== undefined) return unmistakable(spot.number);
  return typeof spot?.value === "boolean" ? spot.value : (spot?.text ?? null);
}

function itemsOf(scenario: Spot, { list, key = "", parent }: Layout): Item[] {
  if (!parent) return scenario.at(list).items.map((spot, i) => ({ spot, link: spot.at(key).text ?? i + 1 }));
  return itemsOf(scenario, parent.layout).flatMap(({ spot, link }) =>
    spot.at(list).items.map((child) => ({ spot: child, link })),
  );
}

function columnsOf(field: Field, items: readonly Item[]): { title: string; cell(item: Item): CsvCell }[] {
  if (field.path.length === 0) return [{ title: field.name, cell: (item) => item.link }];
  if (!field.numbered) return [{ title: field.name, cell: (item) => cellOf(spotAt(item.spot, field)) }];
  const length = Math.max(FEWEST_LIST_COLUMNS, ...items.map((item) => spotAt(item.spot, field).items.length));
  return Array.from({ length }, (_, i) => ({
    title: `${field.name}${i + 1}`,
    cell: (item) => cellOf(spotAt(item.spot, field).items[i]),
  }));
}

/** The last column is for the author's notes. It also shows when a file was cut off in its last value. */
function listRows(scenario: Spot, layout: Layout): CsvCell[][] {
  const items = itemsOf(scenario, layout);
  const columns = layout.fields.flatMap((field) => columnsOf(field, items));
  return [
    [...columns.map(({ title }) => title), "notes"],
    ...items.map((item) => [...columns.map((column) => column.cell(item)), null]),
  ];
}

function settingRows(scenario: Spot): CsvCell[][] {
  return [
    ["setting", "value", "notes"],
    ...SETTINGS.map((field) => [field.name, cellOf(spotAt(scenario, field)), field.about]),
  ];
}

/** Without a byte order mark, Excel takes UTF-8 for Windows-1252. Plain ASCII needs none. */
function sheetText(rows: readonly CsvCell[][]): string {
  const text = csvText(rows);
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

function guide(): string {
  const line = ({ name, numbered, kind, about, optional }: Field): string => {
    const title = numbered ? `${name}1, ${name}2, ...` : name;
    const choices = typeof kind === "string" ? "" : `: ${kind.join(" or ")}`;
    return `  ${title}${optional ? " (optional)" : ""} - ${about}${choices}`;
  };
  return [
    "A flood scenario. Edit the sheets, save them as CSV, and run `roundkeeper check` on this folder.",
    'Columns named "notes", or starting with "#", are yours and are not read.',
    `\n${SETTINGS_SHEET}.csv: The values that hold for the whole game. Its notes explain each.`,
    ...LAYOUTS.flatMap(({ name, about, fields }) => [`\n${name}.csv: ${about}`, ...fields.map(line)]),
    "",
  ].join("\n");
}

/** A scenario as the files of a folder, by name. */
export function sheetsOf(scenario: Scenario): Record<string, string> {
  const spot = new Spot(scenario);
  return {
    [`${SETTINGS_SHEET}.csv`]: sheetText(settingRows(spot)),
    ...Object.fromEntries(LAYOUTS.map((layout) => [`${layout.name}.csv`, sheetText(listRows(spot, layout))])),
    "README.txt": guide(),
  };
}

export function writeSheets(scenario: Scenario, folder: string): Report {
  const files = sheetsOf(scenario);
  writeNewFiles(folder, files);
  const names = Object.keys(files);
  return { json: { folder, files: names }, text: `Written to ${folder}: ${names.join(", ")}.` };
}
