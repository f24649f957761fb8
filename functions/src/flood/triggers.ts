import { gameTriggers, sweepTrigger, type GameLoader } from "../runtime/index.js";
import { hasUnappliedDice } from "./table/unappliedDice.js";

const table: GameLoader = async () => (await import("./table/game.js")).floodTable;
const workshop: GameLoader = async () => (await import("./workshop/game.js")).floodWorkshop;
const scenario: GameLoader = async () => (await import("./library/game.js")).floodScenario;

export const { onFields: onDiceRolled, onAction: onFloodAction } = gameTriggers(
  "floodGroups/{groupId}",
  table,
  {
    under: "groupRounds/{round}",
    when: hasUnappliedDice,
  },
);
export const onFloodWorkshopAction = gameTriggers("floodWorkshops/{workshopId}", workshop).onAction;
export const onFloodScenarioAction = gameTriggers("floodScenarios/{scenarioId}", scenario).onAction;
export const sweepFlood = sweepTrigger(table, workshop, scenario);
