import type { ReactNode } from "react";
import { number } from "../ui/format.js";
import { Table } from "../ui/Table.js";
import { locale, t } from "../ui/text.js";
import { labelOf } from "./described.js";

type Fields = Readonly<Record<string, unknown>>;

const isMap = (value: unknown): value is Fields => value?.constructor === Object;

/** Any value of a view. A list of maps is a table. */
export function Value({ of: value, label }: { of: unknown; label: string }): ReactNode {
  if (value instanceof Date) return value.toLocaleString(locale);
  if (typeof value === "number") return number(value, 6);
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  if (typeof value === "string") return value;
  if (!value || Object.keys(value).length === 0) return "–";
  if (Array.isArray(value) && value.every(isMap)) {
    const fields = [...new Set(value.flatMap((row) => Object.keys(row)))];
    const columns = fields.map((field) => ({
      head: labelOf(field),
      cell: (row: Fields) => <Value of={row[field]} label={labelOf(field)} />,
    }));
    return <Table label={label} rows={value} columns={columns} />;
  }
  if (Array.isArray(value))
    return value.map((item: unknown, i) => (
      <span key={i}>
        {i > 0 && ", "}
        <Value of={item} label={label} />
      </span>
    ));
  return (
    <dl className="fields">
      {Object.entries(value as Record<string, unknown>).map(([field, item]) => (
        <div key={field}>
          <dt>{labelOf(field)}</dt>
          <dd>
            <Value of={item} label={labelOf(field)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
