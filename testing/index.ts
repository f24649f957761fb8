/** `roundkeeper/testing`: games in process, without Java. */
export type { Backend } from "../cli/backend/backend.js";
export { deployed } from "./deployed.js";
export { MemoryBackend } from "./memoryBackend.js";
export { memoryTransport } from "./memoryTransport.js";
export { MemoryStore, type WatchedStore } from "./store/memoryStore.js";
export { Findings, nthSeed, simulateFaults } from "./faults/findings.js";
export { runUnderFaults, type FaultRun } from "./faults/run.js";
export type { Deployment, FaultyBackend, Workload } from "./faults/workload.js";
