import type { z } from "zod";
import { required } from "../../../functions/src/core/index.js";
import { marketGameContract } from "../../../functions/src/market/contract.js";
import { marketExperimentContract } from "../../../functions/src/market/experiment/contract.js";
import type { MarketRecord } from "../../../functions/src/market/record.js";
import { compareStages } from "../../../functions/src/market/stage.js";
import { allDocs, getDoc, type Store } from "../../../functions/src/runtime/index.js";
import { writeDataset } from "../../files/dataset.js";
import type { Report } from "../../output/report.js";
import { marketSheets } from "./marketSheets.js";
import { bonusUpload, participantSheets } from "./participantSheets.js";

const { root, views } = marketGameContract;

async function readAll<T>(store: Store, collection: string, schema: z.ZodType<T>): Promise<T[]> {
  return (await allDocs(store, { collection })).map(({ data }) => schema.parse(data));
}

async function readOne<T>(store: Store, path: string, schema: z.ZodType<T>): Promise<T> {
  return schema.parse(required(await getDoc(store, path), path).data);
}

/** A market in play can move on between two reads, so it is read again until its stage has held still. */
async function readMarket(store: Store, id: string): Promise<MarketRecord> {
  const path = `${marketGameContract.collection}/${id}`;
  const before = await readOne(store, path, root.schema);
  const [monitor, producerRounds, consumerRounds] = await Promise.all([
    readOne(store, `${path}/monitor/current`, views.monitor.schema),
    readAll(store, `${path}/producerRounds`, views.producerRounds.schema),
    readAll(store, `${path}/consumerRounds`, views.consumerRounds.schema),
  ]);
  const after = await readOne(store, path, root.schema);
  if (compareStages(before.openStage, after.openStage) !== 0) return readMarket(store, id);
  return { id, root: after, monitor, producerRounds, consumerRounds };
}

async function exportExperiment(store: Store, path: string, folder: string): Promise<Report> {
  const { markets, participants } = marketExperimentContract.views;
  // The markets first: whoever sits in one of them has then been seated among the participants too.
  const summaries = (await readAll(store, `${path}/markets`, markets.schema)).sort(
    (a, b) => a.group - b.group,
  );
  const people = await readAll(store, `${path}/participants`, participants.schema);
  people.sort((a, b) => a.number - b.number);
  const records: MarketRecord[] = [];
  for (const { marketId } of summaries) records.push(await readMarket(store, marketId));

  const sheets = [...participantSheets(people, records), ...marketSheets(records, people)];
  const report = writeDataset(folder, sheets, { "bonus-upload.txt": bonusUpload(people) });
  const playing = people.filter(({ status }) => status === "playing").length;
  const warning = `\n${playing} participants are still playing: their rounds are incomplete, and they are not in bonus.csv.`;
  return playing === 0 ? report : { ...report, text: report.text + warning };
}

/** Writes a market, or an experiment with all of its markets, from the documents that its host can read. */
export async function exportMarkets(store: Store, path: string, folder: string): Promise<Report> {
  const [collection, id = ""] = path.split("/");
  if (collection === marketExperimentContract.collection) return exportExperiment(store, path, folder);
  return writeDataset(folder, marketSheets([await readMarket(store, id)], []));
}
