import { z } from "zod";
import { memberSchema, nameSchema, typedCodeSchema, type Contract } from "../../core/index.js";
import { tableRefusals } from "../refusals.js";
import { scenarioSchema } from "../scenario/schema.js";

export const storedScenarioSchema = z.object({
  name: z.string(),
  createdAt: z.date(),
  hosts: z.array(z.string()).describe("The uids of those who have it in their library"),
  shareCode: z.string().describe("Puts it in a colleague's library too"),
  scenario: scenarioSchema.describe("Pass it to the `create` of a workshop or a table"),
});

export const libraryRefusals = {
  "bad-scenario": tableRefusals["bad-scenario"],
} as const;

export const floodScenarioContract = {
  collection: "floodScenarios",
  about: "A host's stored scenario. It never changes: a new version is stored under a new id.",
  root: {
    id: "{scenarioId}",
    audience: "hosts",
    about: "The checked scenario.",
    schema: storedScenarioSchema,
    unindexed: ["scenario"],
  },
  views: {
    members: { id: "{uid}", audience: "owner", about: "A host who may read it.", schema: memberSchema },
  },
  actions: {
    create: {
      by: "host",
      about: "Checks a scenario and stores it.",
      payload: z.strictObject({
        name: nameSchema.optional().describe("Left out, the scenario's id"),
        scenario: scenarioSchema,
      }),
      result: z.object({ shareCode: z.string() }),
    },
    join: {
      by: "anyone",
      about: "Adds the scenario to one's own library, with its share code. Reading it takes the host claim.",
      payload: z.strictObject({ code: typedCodeSchema, name: nameSchema.optional().describe("Not used") }),
    },
    changeCode: {
      by: "host",
      about: "Replaces the share code. Those who have the scenario in their library keep it.",
      payload: z.strictObject({}),
      result: z.object({ code: z.string() }),
    },
    leave: { by: "host", about: "Takes the scenario out of one's own library.", payload: z.strictObject({}) },
  },
  refusals: libraryRefusals,
} as const satisfies Contract;
