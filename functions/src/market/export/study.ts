import type { z } from "zod";
import { required, type Reader, type Sheet } from "../../core/index.js";
import { marketGameContract } from "../contract.js";
import { marketExperimentContract } from "../experiment/contract.js";
import type { Design } from "../experiment/design.js";
import type { ParticipantView } from "../experiment/documents.js";
import { transcriptOf, type MarketTranscript } from "../transcript.js";
import { compareStages } from "../stage.js";
import { bonusSheet } from "./bonuses.js";
import { marketSheets } from "./marketSheets.js";
import { answerSheets, participantsSheet } from "./participantSheets.js";
import { factorsOf } from "../experiment/factors.js";

const MARKETS_READ_AT_ONCE = 10;

/** All that a host can read of an experiment, whether it is stored or is a pilot that bots played. */
export interface StudyTranscript {
  readonly id: string;
  readonly design: Design;
  /** The batch of all bonuses as the reading began, and the last that was marked as paid. A pilot has neither. */
  readonly bonusBatch?: number;
  readonly paidBatch?: number;
  /** In order of arrival. */
  readonly participants: readonly ParticipantView[];
  /** In order of starting. */
  readonly markets: readonly MarketTranscript[];
  /** Its participants are made up, and bots played their seats. */
  readonly isPilot?: true;
}

async function readAll<T>(reader: Reader, collection: string, schema: z.ZodType<T>): Promise<T[]> {
  return (await reader.list(collection)).map(({ data }) => schema.parse(data));
}

async function readOne<T>(reader: Reader, path: string, schema: z.ZodType<T>): Promise<T> {
  return schema.parse(required(await reader.get(path), path));
}

/** A market in play can move on between two reads, so it is read again until its stage has held still. */
export async function readMarket(reader: Reader, id: string): Promise<MarketTranscript> {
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
  return transcriptOf({ id, root: after, monitor, producerRounds, consumerRounds });
}

export async function readStudy(reader: Reader, id: string): Promise<StudyTranscript> {
  const { collection, views } = marketExperimentContract;
  const path = `${collection}/${id}`;
  const { design, bonusBatch, paidBatch } = await readOne(
    reader,
    `${path}/monitor/current`,
    views.monitor.schema,
  );
  // The markets first: whoever sits in one of them has then been seated among the participants too.
  const summaries = await readAll(reader, `${path}/markets`, views.markets.schema);
  const participants = await readAll(reader, `${path}/participants`, views.participants.schema);
  summaries.sort((a, b) => a.group - b.group);
  const markets: MarketTranscript[] = [];
  while (markets.length < summaries.length) {
    const next = summaries.slice(markets.length, markets.length + MARKETS_READ_AT_ONCE);
    markets.push(...(await Promise.all(next.map(({ marketId }) => readMarket(reader, marketId)))));
  }
  return {
    id,
    design,
    bonusBatch,
    paidBatch,
    participants: participants.sort((a, b) => a.number - b.number),
    markets,
  };
}

function factorsSheet(design: Design): Sheet[] {
  const rows = (factorsOf(design) ?? []).flatMap(({ name, levels, isRaised }) =>
    design.treatments.map((treatment, i) => [
      treatment.name,
      name,
      levels[Number(isRaised[i])] ?? null,
      !isRaised[i],
    ]),
  );
  const columns = [
    { name: "treatment", about: "The treatment's name" },
    { name: "factor", about: "One of the two things that the treatments cross" },
    { name: "level", about: "What it is in this treatment" },
    { name: "isBaseline", about: "Whether effects are measured from this level" },
  ];
  return rows.length > 0
    ? [{ name: "factors", about: "A row for each treatment and factor of the 2×2", columns, rows }]
    : [];
}

export function studySheets(study: StudyTranscript): Sheet[] {
  const { design, participants, markets } = study;
  const people = participants.filter(({ status }) => status !== "erased");
  return [
    participantsSheet(design, people, markets),
    bonusSheet(study, people),
    ...answerSheets(design, people),
    ...marketSheets(markets, participants),
    ...factorsSheet(design),
  ];
}
