/** `roundkeeper/functions`: the three games' Cloud Functions, to deploy or to re-export from a codebase of your own. */
export * from "./flood/triggers.js";
export * from "./football/triggers.js";
export * from "./market/triggers.js";
