import type { Cell } from "../../core/index.js";
import { RawValue } from "../scenario/rawValue.js";
import type { Scenario } from "../scenario/schema.js";
import type { Field, Layout } from "./layout.js";
import { LAYOUTS } from "./layouts.js";
import { SETTINGS, SETTINGS_SHEET } from "./settings.js";

/** Room to add to a list without adding a column. */
const FEWEST_LIST_COLUMNS = 2;

/** One row's object, and what stands in a column that only links sheets. */
interface Item {
  readonly raw: RawValue;
  readonly link: Cell;
}

const spotAt = (item: RawValue, { path }: Field): RawValue => path.reduce((raw, key) => raw.at(key), item);

function cellOf(raw: RawValue | undefined, isPercent = false): Cell {
  // Without its sign, 0.5 could be taken for a half.
  if (isPercent && raw?.number && raw.number < 1) return `${raw.number}%`;
  return typeof raw?.value === "boolean" ? raw.value : (raw?.number ?? raw?.text ?? null);
}

function itemsOf(scenario: RawValue, { list, key = "", parent }: Layout): Item[] {
  if (!parent) return scenario.at(list).items.map((raw, i) => ({ raw, link: raw.at(key).text ?? i + 1 }));
  return itemsOf(scenario, parent.layout).flatMap(({ raw, link }) =>
    raw.at(list).items.map((child) => ({ raw: child, link })),
  );
}

function columnsOf(field: Field, items: readonly Item[]): { title: string; cell(item: Item): Cell }[] {
  if (field.path.length === 0) return [{ title: field.name, cell: (item) => item.link }];
  const isPercent = ({ raw }: Item): boolean =>
    field.kind === "percent" ||
    (field.kind === "discount" && raw.at("discount").at("unit").text === "percent");
  if (!field.numbered)
    return [{ title: field.name, cell: (item) => cellOf(spotAt(item.raw, field), isPercent(item)) }];
  const length = Math.max(FEWEST_LIST_COLUMNS, ...items.map((item) => spotAt(item.raw, field).items.length));
  return Array.from({ length }, (_, i) => ({
    title: `${field.name}${i + 1}`,
    cell: (item) => cellOf(spotAt(item.raw, field).items[i], isPercent(item)),
  }));
}

/** The last column is for the author's notes. It also shows when a file was cut off in its last value. */
function listRows(scenario: RawValue, layout: Layout): Cell[][] {
  const items = itemsOf(scenario, layout);
  const columns = layout.fields.flatMap((field) => columnsOf(field, items));
  return [
    [...columns.map(({ title }) => title), "notes"],
    ...items.map((item) => [...columns.map((column) => column.cell(item)), null]),
  ];
}

function settingRows(scenario: RawValue): Cell[][] {
  return [
    ["setting", "value", "notes"],
    ...SETTINGS.map((field) => [
      field.name,
      cellOf(spotAt(scenario, field), field.kind === "percent"),
      field.about,
    ]),
  ];
}

/** A scenario's sheets, each with its header as the first row. */
export function scenarioTabs(scenario: Scenario): { name: string; rows: Cell[][] }[] {
  const raw = new RawValue(scenario);
  return [
    { name: SETTINGS_SHEET, rows: settingRows(raw) },
    ...LAYOUTS.map((layout) => ({ name: layout.name, rows: listRows(raw, layout) })),
  ];
}
