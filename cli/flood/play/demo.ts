import { resultOf } from "../../../client/common.js";
import { formatAmount } from "../../../functions/src/core/index.js";
import type { Backend } from "../../backend/backend.js";
import { JsonFile } from "../../files/jsonFile.js";
import type { Progress } from "../../output/progress.js";
import type { Report } from "../../output/report.js";
import { packageFile } from "../../packageFiles.js";
import { readGameFile } from "../gameFile.js";
import { readScenario } from "../scenarioSource.js";
import { playFile, type PlayedFile } from "./playFile.js";
import { reportOf, standingsTable } from "./report.js";

const SCENARIOS = ["scenario-2024.json", "scenario-2025.json", "scenario-2025.nl.json"];

const seedFile = (name: string): string => packageFile("seed", "flood", name);

async function storeScenarios({ facilitator }: PlayedFile): Promise<string> {
  const stored: string[] = [];
  for (const name of SCENARIOS) {
    const scenario = readScenario(seedFile(name));
    const { shareCode } = await resultOf(facilitator.floodScenario().act("create", { scenario }));
    stored.push(`${scenario.id} (share code ${shareCode})`);
  }
  return `Stored scenarios: ${stored.join(", ")}.`;
}

/** The first table's highest bill, as its player reads it. */
async function explainedBill({ tables }: PlayedFile): Promise<string[]> {
  const rounds = (await tables[0]?.views("playerRounds").get()) ?? [];
  const bills = rounds.map(({ data }) => ({
    ...data,
    cost: data.costPluvialDamage + data.costFluvialDamage,
  }));
  const [highest] = bills.sort((a, b) => b.cost - a.cost);
  if (!highest?.explanationText) return [];
  const title = `Why ${highest.seat} paid ${formatAmount(highest.cost)} in round ${highest.round}:`;
  return [[title, ...highest.explanationText.split(/(?<=\.) /)].join("\n  ")];
}

async function invitation({ facilitator, workshops: [path = ""] }: PlayedFile): Promise<string> {
  const { hostCode } = await facilitator.floodWorkshop(path.split("/")[1]).root().until();
  return `To see its debrief in the app, join with the host code ${hostCode}.`;
}

/** Plays a real workshop again, with a phone for each of its players. */
export async function floodDemo(backend: Backend, progress: Progress): Promise<Report> {
  const file = readGameFile(JsonFile.read(seedFile("workshop-2025.json")));
  const played = await playFile(backend, file, { progress, phones: true });
  const { json, text } = reportOf(file, played, standingsTable);
  const parts = [
    `FLOOD: a workshop of October 2025, played again by phones as ${played.workshops.join(", ")}`,
    text,
    ...(await explainedBill(played)),
    await invitation(played),
    await storeScenarios(played),
  ];
  return { json, text: parts.join("\n\n") };
}
