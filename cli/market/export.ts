import {
  marketExperimentContract,
  marketSheets,
  readMarket,
  readStudy,
  studyDataset,
  type HostReader,
  type StudyRecord,
} from "../../functions/src/market/index.js";
import { allDocs, getDoc, type Store } from "../../functions/src/runtime/index.js";
import { csvText } from "../../reports/index.js";
import { studyReport } from "../../reports/market/index.js";
import { saveDataset } from "../files/dataset.js";
import type { Report } from "../output/report.js";

export const readerOf = (store: Store): HostReader => ({
  get: async (path) => (await getDoc(store, path))?.data,
  list: async (collection) => (await allDocs(store, { collection })).map(({ data }) => data),
});

export async function saveStudy(study: StudyRecord, out: string): Promise<Report> {
  const { sheets, files } = studyDataset(study, csvText);
  const report = await saveDataset(out, sheets, { ...files, "report.html": studyReport(study) });
  const playing = study.participants.filter(({ status }) => status === "playing").length;
  const unpayable = study.participants.filter(
    (one) => one.payment?.bonus && one.hasPlatformId === false,
  ).length;
  const warnings = [
    playing > 0 &&
      `${playing} participants are still playing: their rounds are incomplete, and they are not in bonus.csv.`,
    unpayable > 0 && `${unpayable} earned a bonus without a platform id: only bonus.csv lists them.`,
  ];
  return { ...report, text: [report.text, ...warnings.filter((warning) => warning !== false)].join("\n") };
}

/** Writes a market, or an experiment with all of its markets, from the documents that its host can read. */
export async function exportMarkets(store: Store, path: string, out: string): Promise<Report> {
  const [collection, id = ""] = path.split("/");
  const reader = readerOf(store);
  if (collection === marketExperimentContract.collection) return saveStudy(await readStudy(reader, id), out);
  return saveDataset(out, marketSheets([await readMarket(reader, id)]));
}
