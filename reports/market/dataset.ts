import type { Dataset, Reader } from "../../functions/src/core/index.js";
import {
  marketExperimentContract,
  marketSheets,
  readMarket,
  readStudy,
  studySheets,
  type StudyTranscript,
} from "../../functions/src/market/index.js";
import type { Wording } from "../wording/index.js";
import { bonusFiles } from "./bonusFiles.js";
import { studyReport } from "./report.js";

export function datasetOfStudy(study: StudyTranscript, wording: Wording): Dataset {
  const { t } = wording;
  const { files, warnings } = bonusFiles(study, wording);
  const playing = study.participants.filter(({ status }) => status === "playing").length;
  const unfinished = t(
    "{playing} participants are still playing: their rounds are incomplete, and they are not in bonus.csv.",
    { playing },
  );
  return {
    sheets: studySheets(study),
    files: { ...files, "report.html": studyReport(study, wording) },
    warnings: [...(playing > 0 ? [unfinished] : []), ...warnings],
  };
}

/** A market, or a study with all of its markets. */
export async function marketDataset(reader: Reader, path: string, wording: Wording): Promise<Dataset> {
  const [collection, id = ""] = path.split("/");
  if (collection === marketExperimentContract.collection)
    return datasetOfStudy(await readStudy(reader, id), wording);
  return { sheets: marketSheets([await readMarket(reader, id)]) };
}
