import type { JsonSchema } from "../../functions/src/core/index.js";

/** Deeper fields are left to the JSON Schema. */
const LEVELS = 2;

export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

const asSchema = (value: unknown): JsonSchema =>
  typeof value === "object" && value ? (value as JsonSchema) : {};
const optionsOf = (schema: JsonSchema): JsonSchema[] => schema.anyOf ?? schema.oneOf ?? [];

function typeOf(schema: JsonSchema): string {
  const options = optionsOf(schema);
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (options.length > 0) return [...new Set(options.map(typeOf))].join(" or ");
  if (values) return values.map((value) => `\`${JSON.stringify(value)}\``).join(", ");
  if (schema.format === "date-time") return "timestamp";
  if (schema.prefixItems) return `[${schema.prefixItems.map((item) => typeOf(asSchema(item))).join(", ")}]`;
  if (schema.type === "array") return `list of ${typeOf(asSchema(schema.items))}`;
  if (schema.type === "object" && !schema.properties)
    return `map of ${typeOf(asSchema(schema.additionalProperties))}`;
  return [schema.type ?? "any"].flat().join(" or ");
}

function rowsOf(schema: JsonSchema, path: string, levels: number): string[][] {
  if (levels === 0) return [];
  if (schema.type === "array") return rowsOf(asSchema(schema.items), `${path}[]`, levels);
  const own = Object.entries(schema.properties ?? {}).flatMap(([name, value]) => {
    const field = asSchema(value);
    const place = path === "" ? name : `${path}.${name}`;
    const fallback = typeof field.default === "object" ? undefined : JSON.stringify(field.default);
    const need = schema.required?.includes(name) ? "" : fallback ? `; default \`${fallback}\`` : "; optional";
    const about =
      field.description ?? optionsOf(field).find(({ description }) => description)?.description ?? "";
    return [[`\`${place}\``, typeOf(field) + need, about], ...rowsOf(field, place, levels - 1)];
  });
  return [...own, ...optionsOf(schema).flatMap((option) => rowsOf(option, path, levels))];
}

/** A schema's fields as a Markdown table, or nothing where it has none. */
export function fieldTable(schema: JsonSchema, heading = "Field"): string {
  const rows = new Map(rowsOf(schema, "", LEVELS).map((row) => [row.join(), row]));
  return rows.size === 0 ? "" : markdownTable([heading, "Type", "Meaning"], [...rows.values()]);
}
