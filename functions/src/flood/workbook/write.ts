import type { Cell } from "../../core/index.js";
import type { Scenario } from "../scenario/schema.js";
import { Spot } from "../scenario/spot.js";
import type { Field, Layout } from "./layout.js";
import { LAYOUTS } from "./layouts.js";
import { SETTINGS, SETTINGS_SHEET } from "./settings.js";

/** Room to add to a list without adding a column. */
const FEWEST_LIST_COLUMNS = 2;

/** One row's object, and what stands in a column that only links sheets. */
interface Item {
  readonly spot: Spot;
  readonly link: Cell;
}

const spotAt = (item: Spot, { path }: Field): Spot => path.reduce((spot, key) => spot.at(key), item);

function cellOf(spot: Spot | undefined): Cell {
  return typeof spot?.value === "boolean" ? spot.value : (spot?.number ?? spot?.text ?? null);
}

function itemsOf(scenario: Spot, { list, key = "", parent }: Layout): Item[] {
  if (!parent) return scenario.at(list).items.map((spot, i) => ({ spot, link: spot.at(key).text ?? i + 1 }));
  return itemsOf(scenario, parent.layout).flatMap(({ spot, link }) =>
    spot.at(list).items.map((child) => ({ spot: child, link })),
  );
}

function columnsOf(field: Field, items: readonly Item[]): { title: string; cell(item: Item): Cell }[] {
  if (field.path.length === 0) return [{ title: field.name, cell: (item) => item.link }];
  if (!field.numbered) return [{ title: field.name, cell: (item) => cellOf(spotAt(item.spot, field)) }];
  const length = Math.max(FEWEST_LIST_COLUMNS, ...items.map((item) => spotAt(item.spot, field).items.length));
  return Array.from({ length }, (_, i) => ({
    title: `${field.name}${i + 1}`,
    cell: (item) => cellOf(spotAt(item.spot, field).items[i]),
  }));
}

/** The last column is for the author's notes. It also shows when a file was cut off in its last value. */
function listRows(scenario: Spot, layout: Layout): Cell[][] {
  const items = itemsOf(scenario, layout);
  const columns = layout.fields.flatMap((field) => columnsOf(field, items));
  return [
    [...columns.map(({ title }) => title), "notes"],
    ...items.map((item) => [...columns.map((column) => column.cell(item)), null]),
  ];
}

function settingRows(scenario: Spot): Cell[][] {
  return [
    ["setting", "value", "notes"],
    ...SETTINGS.map((field) => [field.name, cellOf(spotAt(scenario, field)), field.about]),
  ];
}

/** A scenario's sheets, each with its header as the first row. */
export function scenarioTabs(scenario: Scenario): { name: string; rows: Cell[][] }[] {
  const spot = new Spot(scenario);
  return [
    { name: SETTINGS_SHEET, rows: settingRows(spot) },
    ...LAYOUTS.map((layout) => ({ name: layout.name, rows: listRows(spot, layout) })),
  ];
}
