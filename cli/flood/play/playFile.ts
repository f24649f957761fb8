import { resultOf, type Client } from "../../../client/common.js";
import { required, sumOf } from "../../../functions/src/core/index.js";
import {
  FLOOD_LIMITS,
  newPlayersOf,
  type GameFile,
  type RecordedTable,
} from "../../../functions/src/flood/index.js";
import type { Backend } from "../../backend/backend.js";
import { NO_PROGRESS, type Progress } from "../../output/progress.js";
import { byFacilitator, byPhones, type TableHandle } from "./movers.js";
import { readResults, type Results } from "./results.js";
import { playRounds } from "./rounds.js";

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

/** Each plays a share of the tables, one after another. More would only queue for the triggers. */
const FACILITATORS = 4;

/** Tables after the first are added one by one, so that no action outgrows its limit on size. */
async function openWorkshop(
  [owner, ...coHosts]: readonly [Client, ...Client[]],
  { scenario }: GameFile,
  recorded: readonly RecordedTable[],
): Promise<{ path: string; groupIds: string[] }> {
  const workshop = owner.floodWorkshop();
  const wanted = recorded.map((table) => ({ name: table.name, players: newPlayersOf(table, 1) }));
  const create = { name: scenario.id, scenario, tables: wanted.slice(0, 1) };
  const { tables, hostCode } = await resultOf(workshop.act("create", create));
  await Promise.all(coHosts.map((coHost) => resultOf(coHost.join(hostCode))));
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
  const owner = await backend.phone("host");
  const coHosts = await Promise.all(file.tables.slice(1, FACILITATORS).map(() => backend.phone("host")));
  const facilitators = [owner, ...coHosts] as const;

  async function playTable(facilitator: Client, groupId: string, recorded: RecordedTable): Promise<Results> {
    const table = facilitator.floodTable(groupId);
    await table.view("members", facilitator.uid).until();
    const mover = phones ? byPhones(table, backend) : byFacilitator(table);
    await playRounds(table, recorded, mover, () => progress.step());
    return readResults(table, recorded);
  }

  const workshops: string[] = [];
  const tables: TableHandle[] = [];
  const results: Results[] = [];
  for (let first = 0; first < file.tables.length; first += FLOOD_LIMITS.tablesPerWorkshop) {
    const recorded = file.tables.slice(first, first + FLOOD_LIMITS.tablesPerWorkshop);
    const { path, groupIds } = await openWorkshop(facilitators, file, recorded);
    workshops.push(path);
    tables.push(...groupIds.map((id) => owner.floodTable(id)));
    progress.start(
      `Playing ${path}`,
      sumOf(recorded, ({ rounds }) => rounds.length),
    );
    const waiting = recorded.entries();
    await Promise.all(
      facilitators.map(async (facilitator) => {
        for (const [i, table] of waiting) {
          results[first + i] = await playTable(facilitator, required(groupIds[i], "table"), table);
        }
      }),
    );
  }
  return {
    facilitator: owner,
    workshops,
    tables,
    playerRounds: results.flatMap(({ playerRounds }) => playerRounds),
    houseRounds: results.flatMap(({ houseRounds }) => houseRounds),
  };
}
