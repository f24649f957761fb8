import { z } from "zod";
import { memberSchema, nameSchema, type Contract } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { tableRefusals } from "../refusals.js";
import { scenarioSchema } from "../scenario/schema.js";
import { joinSchema, maxPlayersSchema, newPlayersSchema } from "../table/actions.js";
import { overviewSchema } from "../table/views/group.js";

export const newTableSchema = z.strictObject({
  name: nameSchema.optional().describe('Left out, "Table 1" and so on'),
  players: newPlayersSchema,
});

export const listedTableSchema = z.object({
  groupId: z.string().describe("Its id in floodGroups. It opens a moment after this receipt"),
  name: z.string(),
  joinCode: z.string(),
});

export const hostSchema = z.object({ uid: z.string(), name: z.string().nullable() });

const workshopViewSchema = z.object({
  name: z.string(),
  scenarioId: z.string(),
  createdAt: z.date(),
  owner: z.string().describe("The uid of the host who created it"),
  hosts: z.array(z.string()).describe("Every host's uid, the owner's included"),
  coHosts: z.array(hostSchema),
  hostCode: z.string().describe("Makes a user who has the host claim a co-host of every table"),
  playerCode: z.string().describe("Deals a player to the emptiest table that has not ended"),
  tables: z.array(listedTableSchema.extend({ ended: z.boolean().optional() })),
});

export const workshopRefusals = {
  "bad-scenario": tableRefusals["bad-scenario"],
  "unknown-welfare-type": tableRefusals["unknown-welfare-type"],
  "seat-taken": tableRefusals["seat-taken"],
  "table-full": tableRefusals["table-full"],
  "duplicate-table": "The workshop already has a table of this name.",
  "too-many-tables": "The workshop is at its limit on tables.",
  "workshop-full": "Every table that has not ended is full.",
  "game-over": "The game has ended at every table.",
  removed: tableRefusals.removed,
  "no-such-host": "The workshop has no such co-host.",
} as const;

export const floodWorkshopContract = {
  collection: "floodWorkshops",
  about: "A set of flood tables on one scenario. Each of its hosts facilitates all of them.",
  root: {
    id: "{workshopId}",
    audience: "hosts",
    about: "The workshop's codes, hosts and tables.",
    schema: workshopViewSchema,
  },
  views: {
    members: { id: "{uid}", audience: "owner", about: "A host of this workshop.", schema: memberSchema },
    tables: {
      id: "{groupId}",
      audience: "hosts",
      about: "The overview: each table's step, and who is not ready.",
      schema: overviewSchema,
    },
  },
  actions: {
    create: {
      by: "host",
      about: "Opens a workshop and its tables.",
      payload: z.strictObject({
        name: nameSchema,
        scenario: scenarioSchema,
        tables: z.array(newTableSchema).min(1).max(FLOOD_LIMITS.tablesPerWorkshop),
        maxPlayers: maxPlayersSchema.describe("At each table"),
      }),
      result: z.object({ playerCode: z.string(), hostCode: z.string(), tables: z.array(listedTableSchema) }),
    },
    join: {
      by: "anyone",
      about:
        "With the host code, becomes a co-host. With the player code, is dealt a table, and then joins that table with the `joinCode` of the result; asking again gives the same table. A place that is not taken within two minutes comes free.",
      payload: joinSchema,
      result: z.object({ role: z.enum(["player", "host"]), table: listedTableSchema.nullable() }),
    },
    addTable: {
      by: "host",
      about: "Opens one more table.",
      payload: newTableSchema,
      result: listedTableSchema,
    },
    changeCode: {
      by: "host",
      about:
        "Replaces the player code or the host code. The old one opens nothing, and those who have joined stay.",
      payload: z.strictObject({ code: z.enum(["player", "host"]) }),
      result: z.object({ code: z.string() }),
    },
    removeHost: {
      by: "host",
      about:
        "For the workshop's owner alone. Takes a co-host off the workshop and its tables, and replaces the host code.",
      payload: z.strictObject({ uid: z.string() }),
    },
    seated: {
      by: "server",
      about: "A table's seats or code have changed, or it has ended.",
      payload: z.strictObject({
        groupId: z.string(),
        uids: z.array(z.string().nullable()).describe("A seat without a phone is null"),
        names: z.array(z.string()).optional(),
        joinCode: z.string().optional(),
        ended: z.boolean().optional(),
        removedUid: z.string().optional().describe("A player whom the facilitator has just removed"),
      }),
    },
    tableDeleted: {
      by: "server",
      about: "One of the workshop's tables has been deleted.",
      payload: z.strictObject({ groupId: z.string() }),
    },
  },
  refusals: workshopRefusals,
} as const satisfies Contract;
