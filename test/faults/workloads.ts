import { required, type Contract } from "../../functions/src/core/index.js";
import { floodWorkload } from "./games/flood.js";
import { footballWorkload } from "./games/football.js";
import { marketWorkload } from "./games/market.js";
import { games } from "../../cli/games.js";
import { deployed, type Workload } from "../../testing/index.js";

export const workloads: readonly Workload[] = [floodWorkload, marketWorkload, footballWorkload];

export const deployment = { triggers: deployed, units: games.flatMap(({ units }) => units) };

/** A workload has the name of the game whose actions it must apply. */
export const contractsOf = ({ name }: Workload): readonly Contract[] =>
  required(
    games.find((game) => game.name === name),
    `game ${name}`,
  ).contracts;
