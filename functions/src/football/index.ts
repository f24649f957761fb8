export * from "./defaultRules.js";
export { checkClubName, type NameCheck } from "./names/checkName.js";
export { NATIONS, type Nation } from "./names/nation.js";
export { POSITIONS, type Position } from "./players/position.js";
export { footballWorldContract } from "./contract.js";
export { defaultSettings, settingsSchema, type Settings } from "./settings/settings.js";
export { simulateWorld, type Simulation, type SimulationPlan } from "./simulation/simulateWorld.js";
