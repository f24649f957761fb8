import type { Client } from "../../../client/client.js";
import { resultOf } from "../../../client/receipt.js";
import { sumOf } from "../../../functions/src/core/money.js";
import { required } from "../../../functions/src/core/result.js";
import type { GameFile, RecordedTable } from "../../../functions/src/flood/gameFile/schema.js";
import { FLOOD_LIMITS } from "../../../functions/src/flood/limits.js";
import type { Backend } from "../../backend/backend.js";
import { NO_PROGRESS, type Progress } from "../../output/progress.js";
import { byFacilitator, byPhones, type TableHandle } from "./movers.js";
import { readResults, type Results } from "./results.js";
import { newPlayersOf, playRounds } from "./rounds.js";

export interface PlayOptions {
  readonly progress?: Progress;
  /** Gives each player a phone. Otherwise the facilitator enters the moves, which takes fewer actions. */
  readonly phones?: boolean;
}

export interface PlayedFile extends Results {
  readonly facilitator: Client;
  /** The path of each workshop: one, unless the file has more tables than a workshop holds. */
  readonly workshops: string[];
  readonly tables: TableHandle[];
}

/** Tables after the first are added one by one, so that no action outgrows its limit. */
async function openWorkshop(
  facilitator: Client,
  { scenario }: GameFile,
  recorded: readonly RecordedTable[],
): Promise<{ path: string; groupIds: string[] }> {
  const workshop = facilitator.floodWorkshop();
  const wanted = recorded.map((table) => ({ name: table.name, players: newPlayersOf(table, 1) }));
  const { tables } = await resultOf(
    workshop.act("create", { name: scenario.id, scenario, tables: wanted.slice(0, 1) }),
  );
  const groupIds = tables.map(({ groupId }) => groupId);
  for (const table of wanted.slice(1))
    groupIds.push((await resultOf(workshop.act("addTable", table))).groupId);
  return { path: workshop.path, groupIds };
}

/** Plays a checked game file as a workshop, with its tables side by side. */
export async function playFile(
  backend: Backend,
  file: GameFile,
  { progress = NO_PROGRESS, phones = false }: PlayOptions = {},
): Promise<PlayedFile> {
  const facilitator = await backend.phone("host");
  const played: PlayedFile = { facilitator, workshops: [], tables: [], playerRounds: [], houseRounds: [] };

  async function playTable(table: TableHandle, recorded: RecordedTable): Promise<Results> {
    await table.view("members", facilitator.uid).until();
    const mover = phones ? byPhones(table, backend) : byFacilitator(table);
    await playRounds(table, recorded, mover, () => progress.step());
    return readResults(table, recorded);
  }

  for (let first = 0; first < file.tables.length; first += FLOOD_LIMITS.tablesPerWorkshop) {
    const recorded = file.tables.slice(first, first + FLOOD_LIMITS.tablesPerWorkshop);
    const { path, groupIds } = await openWorkshop(facilitator, file, recorded);
    const tables = groupIds.map((id) => facilitator.floodTable(id));
    progress.start(
      `Playing ${path}`,
      sumOf(recorded, ({ rounds }) => rounds.length),
    );
    const results = await Promise.all(
      tables.map((table, i) => playTable(table, required(recorded[i], "table"))),
    );
    played.workshops.push(path);
    played.tables.push(...tables);
    for (const { playerRounds, houseRounds } of results) {
      played.playerRounds.push(...playerRounds);
      played.houseRounds.push(...houseRounds);
    }
  }
  return played;
}
