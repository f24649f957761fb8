/** `roundkeeper/testing`: games in process, without Java. */
export { ROLES, type Backend, type Role } from "./backend.js";
export { deployed, eventsFor, schedulesOf, type Triggers } from "./deployed.js";
export { MemoryBackend } from "./memoryBackend.js";
export { memoryTransport } from "./memoryTransport.js";
export { MemoryStore } from "./store/memoryStore.js";
export { Findings, nthSeed, simulateFaults } from "./faults/findings.js";
export { runUnderFaults, type FaultRun } from "./faults/run.js";
export type { Deployment, FaultyBackend, Workload } from "./faults/workload.js";
