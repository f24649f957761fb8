// Bots play in a worker, since a large scenario takes them a while.
import { balanceOf, BOTS, USUAL_PLAYERS, workOfGame } from "../../../../../functions/src/flood/index.js";
import type { WholeScenario } from "./library.js";

const MOST_GAMES = 200;
/** The largest scenarios get fewer games, so that the answer comes within seconds. */
const MOST_WORK = 1_000_000;

onmessage = ({ data: scenario }: MessageEvent<WholeScenario>) => {
  const table = { scenario, bots: BOTS, players: USUAL_PLAYERS, seed: "1" };
  postMessage(balanceOf(table, Math.min(Math.ceil(MOST_WORK / workOfGame(table)), MOST_GAMES)));
};
