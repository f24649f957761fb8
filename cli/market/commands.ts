import { resultOf } from "../../client/common.js";
import { unitOf } from "../../functions/src/core/index.js";
import {
  marketExperiment,
  marketExperimentContract,
  marketGame,
  marketGameContract,
} from "../../functions/src/market/index.js";
import type { GameCommands } from "../gameCommands.js";
import { addExperimentCommands } from "./experiment.js";
import { playOnPhones } from "./driver.js";
import { checkMarketFile, designIn, gameIn, seedFile } from "./files.js";
import { resultTables } from "./resultTables.js";
import { addSimulation } from "./simulate.js";
import { marketDataset } from "../../reports/market/index.js";
import { saveDataset } from "../files/dataset.js";
import { wordingIn } from "../wording.js";
import { addPower } from "./power.js";

export const marketCommands: GameCommands = {
  name: "market",
  contracts: [marketGameContract, marketExperimentContract],
  units: [
    { path: /^marketGames\/[^/]+$/, type: unitOf(marketGame) },
    { path: /^marketExperiments\/[^/]+$/, type: unitOf(marketExperiment) },
  ],
  prepare(file) {
    const game = gameIn(file);
    return async (backend, progress) => {
      const { results } = await playOnPhones(game, backend, progress);
      return { json: results, text: resultTables(results) };
    };
  },
  check: checkMarketFile,
  export: async (reader, path, out) => saveDataset(out, await marketDataset(reader, path, wordingIn("en"))),
  async demo(backend, progress) {
    const { path, results } = await playOnPhones(gameIn(seedFile("sample-game.json")), backend, progress);
    const tryOut = (await backend.phone("host")).marketExperiment();
    const { joinCode, hostCode } = await resultOf(
      tryOut.act("create", designIn(seedFile("against-bots.json"))),
    );
    const invitation = `To play a market against bots, join with the code ${joinCode} (its host code is ${hostCode}).`;
    return { json: results, text: `${resultTables(results)}\nStored at ${path}.\n${invitation}` };
  },
  register({ program, simulate }) {
    addSimulation(simulate);
    addPower(program);
    addExperimentCommands(program);
  },
};
