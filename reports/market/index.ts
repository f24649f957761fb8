// An entry point of its own, so that only a study's host loads it.
export { datasetOfStudy, marketDataset } from "./dataset.js";
export { measureWords } from "./measureWords.js";
export { studyReport } from "./report.js";
