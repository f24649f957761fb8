import { unitOf } from "../../../functions/src/core/index.js";
import { floodGroupContract } from "../../../functions/src/flood/contract.js";
import { floodScenario } from "../../../functions/src/flood/library/game.js";
import { floodWorkshop } from "../../../functions/src/flood/workshop/game.js";
import { readState, type Store } from "../../../functions/src/runtime/index.js";
import { writeDataset, type Sheet } from "../../files/dataset.js";
import type { Report } from "../../output/report.js";
import { UserError } from "../../userError.js";
import { writeSheets } from "../sheets/write.js";
import { readHistory, type History } from "./history.js";
import { houseSheet } from "./houseSheet.js";
import { measureSheet, savingsSheet } from "./measureSheets.js";
import { ledgerSheet, playerRoundSheet, playerRoundsOf } from "./playerSheets.js";
import { gameFileOf } from "./recording.js";
import { surveySheet } from "./surveySheet.js";
import { diceSheet, playerSheet, tableSheet } from "./tableSheets.js";
import { actionSheet, stepSheet } from "./timeSheets.js";

function sheetsOf(histories: readonly History[]): Sheet[] {
  const rounds = histories.flatMap((history) => history.rounds);
  const playerRounds = rounds.flatMap(playerRoundsOf);
  return [
    tableSheet(histories),
    playerSheet(histories),
    playerRoundSheet(playerRounds),
    ledgerSheet(playerRounds),
    houseSheet(rounds),
    measureSheet(histories),
    savingsSheet(playerRounds),
    surveySheet(rounds),
    diceSheet(histories),
    stepSheet(histories),
    actionSheet(histories),
  ];
}

/** What a researcher would otherwise find out from numbers that do not match. */
function notesOn({ table }: History): string[] {
  const { name, round, seats, ended } = table;
  if (seats.length === 0) return [`${name} has no players, so it is not in game.json.`];
  const unrolled = `${name} has no dice for round ${round.number}, so that round is in the CSV files and not in game.json.`;
  const open = `${name} has not ended, so round ${round.number} can still change.`;
  return [...(ended ? [] : [open]), ...(round.dice ? [] : [unrolled])];
}

function found<T>(unit: T | undefined, path: string): T {
  if (unit === undefined) throw new UserError(`Nothing is stored at ${path}.`);
  return unit;
}

async function historiesAt(store: Store, path: string): Promise<History[]> {
  if (!path.startsWith(`${floodWorkshop.contract.collection}/`))
    return [found(await readHistory(store, path), path)];
  const { tables } = found(await readState(store, unitOf(floodWorkshop), path), path);
  const paths = tables.map(({ groupId }) => `${floodGroupContract.collection}/${groupId}`);
  // A table that was added a moment ago may not have opened yet.
  const histories = await Promise.all(paths.map((one) => readHistory(store, one)));
  return histories.map((history, i) => found(history, `${paths[i]}, a table of ${path}, yet`));
}

/** Writes a table or a workshop as CSV files and a game file, and a stored scenario as its sheets. */
export async function exportFlood(store: Store, path: string, folder: string): Promise<Report> {
  if (path.startsWith(`${floodScenario.contract.collection}/`)) {
    return writeSheets(found(await readState(store, unitOf(floodScenario), path), path).scenario, folder);
  }
  const histories = await historiesAt(store, path);
  const game = gameFileOf(histories);
  const extraFiles: Record<string, string> = game
    ? { "game.json": `${JSON.stringify(game, null, 2)}\n` }
    : {};
  const { json, text } = writeDataset(folder, sheetsOf(histories), extraFiles);
  const notes = histories.flatMap(notesOn);
  return { json: { ...(json as object), notes }, text: [text, ...notes].join("\n") };
}
