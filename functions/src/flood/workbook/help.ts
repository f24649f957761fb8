import type { Cell } from "../../core/index.js";
import { HELP_SHEET } from "./book.js";
import type { Field } from "./layout.js";
import { LAYOUTS } from "./layouts.js";
import { SETTINGS_SHEET } from "./settings.js";

const ABOUT_SETTINGS = "The values that hold for the whole game. Its notes explain each.";
const OWN_COLUMNS = 'Columns named "notes", or starting with "#", are yours and are not read.';

const titleOf = ({ name, numbered, optional }: Field): string =>
  (numbered ? `${name}1, ${name}2, ...` : name) + (optional ? " (optional)" : "");
const meaningOf = ({ kind, about }: Field): string =>
  about + (typeof kind === "string" ? "" : `: ${kind.join(" or ")}`);

/** The first tab of a scenario's workbook. */
export function helpTab(): { name: string; rows: Cell[][]; wraps: boolean } {
  const steps = [
    "This is a scenario of the flood game. Change the other sheets, and save the workbook as .xlsx.",
    "Upload it in the app under Scenarios, which lists any problem by sheet and cell. Or run: roundkeeper check FILE",
    "Add or remove rows as you like. A list takes numbered columns: add choice3 for a third choice. A formula counts by its value.",
    `${OWN_COLUMNS} So are sheets whose name starts with "#".`,
    "Pluvial means rain, and fluvial means the river.",
  ];
  const rows = [
    ["Sheet", "Column", "What it holds"],
    ...steps.map((step) => [null, null, step]),
    [],
    [SETTINGS_SHEET, null, ABOUT_SETTINGS],
    ...LAYOUTS.flatMap(({ name, about, fields }) => [
      [],
      [name, null, about],
      ...fields.map((field) => [null, titleOf(field), meaningOf(field)]),
    ]),
  ];
  return { name: HELP_SHEET, rows, wraps: true };
}

/** The same help for a folder of CSV sheets. */
export function sheetsGuide(): string {
  const line = (field: Field): string => `  ${titleOf(field)} - ${meaningOf(field)}`;
  return [
    "A flood scenario. Edit the sheets, save them as CSV, and run `roundkeeper check` on this folder.",
    OWN_COLUMNS,
    `\n${SETTINGS_SHEET}.csv: ${ABOUT_SETTINGS}`,
    ...LAYOUTS.flatMap(({ name, about, fields }) => [`\n${name}.csv: ${about}`, ...fields.map(line)]),
    "",
  ].join("\n");
}
