// The export that any game has: a table for each collection of its views.
import {
  sheet,
  type Cell,
  type Column,
  type Data,
  type Dataset,
  type GameDescription,
  type JsonSchema,
  type Reader,
} from "../../functions/src/core/index.js";

/** They hold codes and accounts' ids, which are no data. */
const LEFT_OUT = ["members", "hosting", "roster"];

type Row = { readonly id: string; readonly data: Data };

function cellOf(value: unknown): Cell {
  if (value === undefined || value === null) return null;
  return typeof value === "object" && !(value instanceof Date) ? JSON.stringify(value) : (value as Cell);
}

/** A map with named fields gets a column for each. Any other map or list is one cell of JSON. */
function columnsOf(
  { properties = {} }: JsonSchema,
  prefix: string,
  within: (row: Row) => unknown,
): Column<Row>[] {
  return Object.entries(properties).flatMap(([field, described]) => {
    const schema = typeof described === "object" ? described : {};
    const value = (row: Row): unknown => (within(row) as Data | null | undefined)?.[field];
    if (schema.properties) return columnsOf(schema, `${prefix}${field}.`, value);
    return [{ name: prefix + field, about: schema.description ?? "", value: (row) => cellOf(value(row)) }];
  });
}

export async function viewsDataset(
  { root, views }: GameDescription,
  reader: Reader,
  path: string,
): Promise<Dataset> {
  const tableOf = (name: string, { about = "", schema }: GameDescription["root"], rows: readonly Row[]) => {
    const columns = columnsOf(schema, "", ({ data }) => data).filter(
      (column) => name !== "game" || column.name !== "hosts",
    );
    const inOrder = rows.toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
    return sheet(
      name,
      about,
      [{ name: "document", about: "The id of its document", value: ({ id }) => id }, ...columns],
      inOrder,
    );
  };
  const own = { id: path.slice(path.indexOf("/") + 1), data: (await reader.get(path)) ?? {} };
  const lists = Object.entries(views)
    .filter(([name]) => !LEFT_OUT.includes(name))
    .map(async ([name, view]) => tableOf(name, view, await reader.list(`${path}/${name}`)));
  const seats = ((views.roster && (await reader.get(`${path}/roster/current`))?.players) ?? []) as Data[];
  const seatColumns: Column<Data>[] = [
    { name: "seat", about: "The seats that are taken now", value: ({ seat }) => cellOf(seat) },
    { name: "name", about: "As the player gave it", value: ({ name }) => cellOf(name) },
    { name: "isBot", about: "Whether a bot has the seat now", value: ({ isBot }) => isBot === true },
  ];
  return {
    sheets: [
      tableOf("game", root, [own]),
      ...(await Promise.all(lists)),
      ...(views.roster ? [sheet("seats", "Who plays", seatColumns, seats)] : []),
    ],
  };
}
