import type { Dataset } from "../../functions/src/core/index.js";
import { floodDataset, type NamedWorkshop } from "../../functions/src/flood/index.js";

export function tablesDataset({ name, transcripts }: NamedWorkshop): Dataset {
  const { sheets, gameFile, notes } = floodDataset(transcripts);
  return {
    sheets,
    files: gameFile && {
      "game.json": `${JSON.stringify({ ...gameFile, name: name.slice(0, 80) }, null, 2)}\n`,
    },
    warnings: notes,
  };
}
