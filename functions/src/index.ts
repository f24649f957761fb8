export * from "./flood/triggers.js";
export * from "./football/triggers.js";
export * from "./market/triggers.js";
