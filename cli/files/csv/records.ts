import { CsvError, parse } from "csv-parse/sync";

export interface Records {
  /** An empty line is a record too, so that an index is also a row's number. */
  readonly records: readonly (readonly string[])[];
  /** Why the text after these records cannot be read. */
  readonly broken?: string;
}

function causeOf(error: CsvError): string {
  return error.code === "CSV_QUOTE_NOT_CLOSED"
    ? "a quotation mark opens here and never closes; the file may have been cut off"
    : 'a cell goes on after its closing quotation mark; inside quotes, write " as ""';
}

/** Splits text whose lines end in "\n" into records of unpadded cells, as far as it can be read. */
export function splitRecords(text: string, delimiter: string): Records {
  const records: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record(cells: string[]) {
        records.push(cells.map((cell) => cell.trim()));
        return null;
      },
    });
    return { records };
  } catch (error) {
    if (error instanceof CsvError) return { records, broken: causeOf(error) };
    throw error;
  }
}
