import { defineInt, defineString } from "firebase-functions/params";

/** Read from functions/.env when deploying. docs/deployment.md lists them. */
export const deploySettings = {
  region: defineString("ROUNDKEEPER_REGION", { default: "us-central1" }),
  memory: defineInt("ROUNDKEEPER_MEMORY_MIB", { default: 512 }),
  maxInstances: defineInt("ROUNDKEEPER_MAX_INSTANCES", { default: 10 }),
  timeoutSeconds: 540,
};
