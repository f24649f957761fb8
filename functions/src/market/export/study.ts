import type { z } from "zod";
import { required, type Sheet } from "../../core/index.js";
import { marketGameContract } from "../contract.js";
import { marketExperimentContract } from "../experiment/contract.js";
import type { Design } from "../experiment/design.js";
import type { ParticipantView } from "../experiment/documents.js";
import { recordOf, type MarketRecord } from "../record.js";
import { compareStages } from "../stage.js";
import { bonusFiles, bonusSheet, type CsvText } from "./bonuses.js";
import { marketSheets } from "./marketSheets.js";
import { answerSheets, participantsSheet } from "./participantSheets.js";

const MARKETS_READ_AT_ONCE = 10;

/** A host's way to the stored documents, by their full paths: the app's, or the command's. */
export interface HostReader {
  get(path: string): Promise<unknown>;
  list(collection: string): Promise<readonly unknown[]>;
}

/** All that a host can read of an experiment, whether it is stored or is a pilot that bots played. */
export interface StudyRecord {
  readonly id: string;
  readonly design: Design;
  /** In order of arrival. */
  readonly participants: readonly ParticipantView[];
  /** In order of starting. */
  readonly markets: readonly MarketRecord[];
}

async function readAll<T>(reader: HostReader, collection: string, schema: z.ZodType<T>): Promise<T[]> {
  return (await reader.list(collection)).map((data) => schema.parse(data));
}

async function readOne<T>(reader: HostReader, path: string, schema: z.ZodType<T>): Promise<T> {
  return schema.parse(required(await reader.get(path), path));
}

/** A market in play can move on between two reads, so it is read again until its stage has held still. */
export async function readMarket(reader: HostReader, id: string): Promise<MarketRecord> {
  const { collection, root, views } = marketGameContract;
  const path = `${collection}/${id}`;
  const before = await readOne(reader, path, root.schema);
  const [monitor, producerRounds, consumerRounds] = await Promise.all([
    readOne(reader, `${path}/monitor/current`, views.monitor.schema),
    readAll(reader, `${path}/producerRounds`, views.producerRounds.schema),
    readAll(reader, `${path}/consumerRounds`, views.consumerRounds.schema),
  ]);
  const after = await readOne(reader, path, root.schema);
  if (compareStages(before.openStage, after.openStage) !== 0) return readMarket(reader, id);
  return recordOf({ id, root: after, monitor, producerRounds, consumerRounds });
}

export async function readStudy(reader: HostReader, id: string): Promise<StudyRecord> {
  const { collection, views } = marketExperimentContract;
  const path = `${collection}/${id}`;
  const { design } = await readOne(reader, `${path}/monitor/current`, views.monitor.schema);
  // The markets first: whoever sits in one of them has then been seated among the participants too.
  const summaries = await readAll(reader, `${path}/markets`, views.markets.schema);
  const participants = await readAll(reader, `${path}/participants`, views.participants.schema);
  summaries.sort((a, b) => a.group - b.group);
  const markets: MarketRecord[] = [];
  while (markets.length < summaries.length) {
    const next = summaries.slice(markets.length, markets.length + MARKETS_READ_AT_ONCE);
    markets.push(...(await Promise.all(next.map(({ marketId }) => readMarket(reader, marketId)))));
  }
  return { id, design, participants: participants.sort((a, b) => a.number - b.number), markets };
}

/** A study's tables, and its files for paying bonuses, which `csvText` spells. */
export function studyDataset(
  study: StudyRecord,
  csvText: CsvText,
): { sheets: Sheet[]; files: Record<string, string> } {
  const { design, participants, markets } = study;
  const people = participants.filter(({ status }) => status !== "erased");
  const sheets = [
    participantsSheet(design, people, markets),
    bonusSheet(design, people),
    ...answerSheets(design, people),
    ...marketSheets(markets, participants),
  ];
  return { sheets, files: bonusFiles(study, people, csvText) };
}
