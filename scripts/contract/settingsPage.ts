import { formatAmount, jsonSchemaOf, type JsonSchema } from "../../functions/src/core/index.js";
import { footballWorldContract } from "../../functions/src/football/index.js";
import { markdownTable } from "./fieldTable.js";

const spell = (value: unknown): string => {
  if (typeof value !== "number") return value === undefined ? "" : `\`${JSON.stringify(value)}\``;
  return formatAmount(Number(value.toFixed(4)));
};

/** A setting that may be null is described by its other option. */
const withoutNull = (schema: JsonSchema): JsonSchema => ({ ...schema.anyOf?.[0], ...schema });

function rowsOf(path: string, setting: JsonSchema, groupAbout = ""): string[][] {
  const { properties, minimum, maximum, description = groupAbout, ...schema } = withoutNull(setting);
  if (properties) {
    return Object.entries(properties).flatMap(([name, inner]) =>
      rowsOf(`${path}.${name}`, inner as JsonSchema, description),
    );
  }
  const range =
    maximum === undefined
      ? (schema.enum ?? []).map(spell).join(", ")
      : `${spell(minimum)} to ${spell(maximum)}`;
  return [[`\`${path}\``, spell(schema.default), range, description]];
}

/** Every setting of a football world, with its default and range, in a table for each group. */
export function footballSettingsBlocks(): string[] {
  const { properties = {} } = jsonSchemaOf(
    footballWorldContract.actions.create.payload.shape.settings,
    "output",
  );
  const groups = Object.entries(properties).map(([name, group]) => ({
    name,
    rows: rowsOf(name, group as JsonSchema),
  }));
  const single = groups.filter(({ rows }) => rows.length === 1).flatMap(({ rows }) => rows);
  return [
    "# Settings of a football world",
    "Give any of these under `settings` in `create`. [docs/football.md](../docs/football.md#settings) says how.",
    ...[{ name: "The world", rows: single }, ...groups.filter(({ rows }) => rows.length > 1)].flatMap(
      ({ name, rows }) => [`## ${name}`, markdownTable(["Setting", "Default", "Range", "Meaning"], rows)],
    ),
  ];
}
