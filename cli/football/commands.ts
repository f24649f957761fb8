import { clubUnit } from "../../functions/src/football/club/unit.js";
import { footballWorldContract } from "../../functions/src/football/contract.js";
import { worldUnit } from "../../functions/src/football/world/unit.js";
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
  ],
  check: checkWorldFile,
  demo: footballDemo,
  register({ program, simulate }) {
    addSimulate(simulate);
    addWorldCommands(program);
  },
};
