import type { GameCommands } from "../gameCommands.js";
import { checkFlood } from "./check.js";
import { exportFlood } from "./export/exportFlood.js";
import { addScenarioCommands } from "./scenarioCommands.js";
import { addSimulateFlood } from "./simulate/command.js";

/** The flood game's commands for files: checking, converting, exporting and simulating. */
export const floodTools: Pick<GameCommands, "check" | "export" | "register"> = {
  check: checkFlood,
  export: exportFlood,
  register({ program, simulate }) {
    addSimulateFlood(simulate);
    addScenarioCommands(program);
  },
};
