import { unitOf } from "../../functions/src/core/index.js";
import { floodScenario, floodTable, floodWorkshop } from "../../functions/src/flood/index.js";
import type { GameCommands } from "../gameCommands.js";
import { checkFlood } from "./check.js";
import { exportFlood } from "./export.js";
import { readGameFile } from "./gameFile.js";
import { floodDemo } from "./play/demo.js";
import { playFile } from "./play/playFile.js";
import { reportOf } from "./play/report.js";
import { addReportCommands } from "./reportCommand.js";
import { addScenarioCommands } from "./scenarioCommands.js";
import { addSimulateFlood } from "./simulate/command.js";

export const floodCommands: GameCommands = {
  name: "flood",
  contracts: [floodTable.contract, floodWorkshop.contract, floodScenario.contract],
  units: [
    { path: /^floodGroups\/[^/]+$/, type: unitOf(floodTable) },
    { path: /^floodWorkshops\/[^/]+$/, type: unitOf(floodWorkshop) },
    { path: /^floodScenarios\/[^/]+$/, type: unitOf(floodScenario) },
  ],
  prepare(jsonFile) {
    const file = readGameFile(jsonFile);
    return async (backend, progress) => reportOf(file, await playFile(backend, file, { progress }));
  },
  demo: floodDemo,
  check: checkFlood,
  export: exportFlood,
  register({ program, simulate }) {
    addSimulateFlood(simulate);
    addScenarioCommands(program);
    addReportCommands(program);
  },
};
