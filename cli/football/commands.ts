import {
  clubUnit,
  divisionUnit,
  footballWorldContract,
  worldUnit,
} from "../../functions/src/football/index.js";
import { worldDataset } from "../../reports/football/index.js";
import { saveDataset } from "../files/dataset.js";
import type { GameCommands } from "../gameCommands.js";
import { footballDemo } from "./demo/demo.js";
import { addSimulate } from "./simulate.js";
import { addWorldCommands } from "./worldCommands.js";
import { checkWorldFile } from "./worldFile.js";

export const footballCommands: GameCommands = {
  name: "football",
  contracts: [footballWorldContract],
  units: [
    { path: /^footballWorlds\/[^/]+$/, type: worldUnit },
    { path: /^footballWorlds\/[^/]+\/clubs\/[^/]+$/, type: clubUnit },
    { path: /^footballWorlds\/[^/]+\/divisions\/[^/]+$/, type: divisionUnit },
  ],
  check: checkWorldFile,
  export: async (reader, path, out) => saveDataset(out, await worldDataset(reader, path)),
  demo: footballDemo,
  register({ program, simulate }) {
    addSimulate(simulate);
    addWorldCommands(program);
  },
};
