import type { Dataset, Sheet } from "../../core/index.js";
import { floodDataset } from "./dataset.js";
import type { TableTranscript } from "./transcript.js";

export interface NamedWorkshop {
  readonly name: string;
  readonly transcripts: readonly TableTranscript[];
}

/** A name that an earlier workshop has gets a number. */
export function distinctlyNamed(workshops: readonly NamedWorkshop[]): NamedWorkshop[] {
  const taken = new Set<string>();
  return workshops.map((workshop) => {
    let name = workshop.name;
    for (let number = 2; taken.has(name); number++) name = `${workshop.name} (${number})`;
    taken.add(name);
    return { ...workshop, name };
  });
}

/** The sheets of several workshops in one, with the workshop first in every row. */
export function pooledDataset(workshops: readonly NamedWorkshop[]): Dataset {
  const sheets = new Map<string, Sheet>();
  const warnings: string[] = [];
  for (const { name, transcripts } of workshops) {
    const own = floodDataset(transcripts);
    warnings.push(...own.notes.map((note) => `${name}: ${note}`));
    for (const one of own.sheets) {
      const columns = [{ name: "workshop", about: "The workshop's name" }, ...one.columns];
      const rows = [...(sheets.get(one.name)?.rows ?? []), ...one.rows.map((row) => [name, ...row])];
      sheets.set(one.name, { ...one, columns, rows });
    }
  }
  return { sheets: [...sheets.values()], warnings };
}
