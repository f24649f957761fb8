import { required } from "../../../functions/src/core/index.js";
import {
  houseResultSchema,
  playerResultSchema,
  type HouseResult,
  type PlayerResult,
  type RecordedTable,
} from "../../../functions/src/flood/index.js";
import type { TableHandle } from "./movers.js";

/** What `roundkeeper play --json` prints. */
export interface Results {
  readonly playerRounds: ({ table: string } & PlayerResult)[];
  readonly houseRounds: ({ table: string; round: number } & HouseResult)[];
}

/** Reads a table's rolled rounds back from its views, in the order of the game file. */
export async function readResults(handle: TableHandle, recorded: RecordedTable): Promise<Results> {
  const table = recorded.name;
  const players = await handle.views("playerRounds").get();
  const houses = await handle.views("houseRounds").get();
  const rounds = recorded.rounds.map((_, i) => i + 1);
  const viewOf = <View>(views: { id: string; data: View }[], id: string): View =>
    required(views.find((view) => view.id === id)?.data, `view ${id} of ${table}`);
  return {
    playerRounds: rounds.flatMap((round) =>
      recorded.players
        .filter(({ joinsInRound = 1 }) => joinsInRound <= round)
        .map(({ seat }) => ({ table, ...playerResultSchema.parse(viewOf(players, `${round}_${seat}`)) })),
    ),
    houseRounds: rounds.flatMap((round) =>
      viewOf(houses, String(round)).houses.map((house) => ({
        table,
        round,
        ...houseResultSchema.parse(house),
      })),
    ),
  };
}
