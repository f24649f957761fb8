/** `roundkeeper/testing`: games in process, without Java. */
export { ROLES, type Backend, type Role } from "./backend.js";
export { deployed, eventsFor, schedulesOf, type Triggers } from "./deployed.js";
export { MemoryBackend } from "./memoryBackend.js";
export { memoryTransport } from "./memoryTransport.js";
export { MemoryStore } from "./store/memoryStore.js";
export { runUnderFaults } from "./faults/run.js";
export type { FaultyBackend, Workload } from "./faults/workload.js";
