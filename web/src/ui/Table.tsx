import type { ReactNode } from "react";

export interface Column<Row> {
  readonly head: string;
  readonly cell: (row: Row) => ReactNode;
  readonly total?: ReactNode;
}

interface TableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** The first names each row. The others are figures, and line up on the right. */
  readonly columns: readonly Column<Row>[];
}

function Cells({ cells: [name, ...figures] }: { cells: ReactNode[] }): ReactNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {figures.map((figure, index) => (
        <td key={index}>{figure}</td>
      ))}
    </tr>
  );
}

export function Table<Row>({ label, rows, columns }: TableProps<Row>): ReactNode {
  return (
    // A table that scrolls sideways must be within the keyboard's reach.
    <div className="scrolls" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ head }) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Cells key={index} cells={columns.map(({ cell }) => cell(row))} />
          ))}
        </tbody>
        {columns.some(({ total }) => total !== undefined) && (
          <tfoot>
            <Cells cells={columns.map(({ total }) => total)} />
          </tfoot>
        )}
      </table>
    </div>
  );
}
