// Bots play in a worker, since a large scenario takes them a while.
import { balanceOf, BOTS } from "../../../../../functions/src/flood/index.js";
import type { WholeScenario } from "./library.js";

const GAMES = 200;
const PLAYERS = 6;

onmessage = ({ data: scenario }: MessageEvent<WholeScenario>) =>
  postMessage(balanceOf({ scenario, bots: BOTS, players: PLAYERS, seed: "1" }, GAMES));
