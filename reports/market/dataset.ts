import type { Dataset, Reader } from "../../functions/src/core/index.js";
import {
  marketExperimentContract,
  marketSheets,
  readMarket,
  readStudy,
  studySheets,
  type StudyTranscript,
} from "../../functions/src/market/index.js";
import { bonusFiles } from "./bonusFiles.js";
import { studyReport } from "./report.js";

export function datasetOfStudy(study: StudyTranscript): Dataset {
  const { files, warnings } = bonusFiles(study);
  const playing = study.participants.filter(({ status }) => status === "playing").length;
  const unfinished = `${playing} participants are still playing: their rounds are incomplete, and they are not in bonus.csv.`;
  return {
    sheets: studySheets(study),
    files: { ...files, "report.html": studyReport(study) },
    warnings: [...(playing > 0 ? [unfinished] : []), ...warnings],
  };
}

/** A market, or a study with all of its markets. */
export async function marketDataset(reader: Reader, path: string): Promise<Dataset> {
  const [collection, id = ""] = path.split("/");
  if (collection === marketExperimentContract.collection) return datasetOfStudy(await readStudy(reader, id));
  return { sheets: marketSheets([await readMarket(reader, id)]) };
}
