import { z } from "zod";
import {
  audienceOf,
  commonRefusals,
  definitionsOf,
  engineActions,
  joinCodeSchema,
  jsonSchemaOf,
  publicActions,
  refusalSchema,
  schemaFile,
  type Audience,
  type Contract,
  type DocumentContract,
  type Query,
} from "../../functions/src/core/index.js";
import { indexFile, securityRules } from "../../functions/src/runtime/index.js";
import { fieldTable, markdownTable } from "./fieldTable.js";
import { footballSettingsBlocks } from "./settingsPage.js";

const actionSchema = z.object({
  uid: z.string().describe("The signed-in sender"),
  type: z.string().max(64),
  payload: z.record(z.string(), z.unknown()).describe("As the action's type lays down"),
  status: z.literal("pending"),
  createdAt: z.date().describe("The server's time: write your SDK's server timestamp"),
});

const receiptSchema = actionSchema.extend({
  status: z.enum(["applied", "refused", "failed"]),
  createdAt: z.date(),
  result: z.unknown().optional().describe("When applied: the action's result, or null"),
  refusal: refusalSchema.optional().describe("When refused or failed"),
  settledAt: z.date(),
  expiresAt: z.date().describe("When Firestore may delete this document"),
  roundkeeperTtl: z.date().describe("The same, under a name that no other app's documents have"),
});

const READERS: Readonly<Record<Audience, string>> = {
  "signed-in": "anyone signed in",
  members: "members",
  owner: "the member whose `seat` it is, and hosts",
  self: "that user, and hosts",
  "by-id": "anyone signed in who knows its id; only hosts list them",
  hosts: "hosts",
};

const GENERATED = "<!-- Generated from the zod schemas by `npm run contract`. -->";

const page = (...blocks: string[]): string => `${[GENERATED, ...blocks].filter(Boolean).join("\n\n")}\n`;

function refusalTable(refusals: Contract["refusals"]): string {
  const rows = Object.entries(refusals).map(([code, meaning]) => [`\`${code}\``, meaning]);
  return rows.length === 0 ? "" : markdownTable(["Code", "Meaning"], rows);
}

function documentBlocks(path: string, view: DocumentContract): string[] {
  const { about = "", schema } = view;
  const readers = READERS[audienceOf(path.split("/")[2] ?? "", view)];
  return [`### \`${path}\``, `${about} Read by ${readers}.`, fieldTable(jsonSchemaOf(schema, "output"))];
}

function queryRow({ collection, where = [], orderBy = [] }: Query): string[] {
  const filters = where.map(([field, operator]) => `\`${field} ${operator}\``);
  return [
    `\`${collection}\``,
    filters.join(", "),
    orderBy.map((order) => `\`${order.join(" ")}\``).join(", "),
  ];
}

function pageOf(contract: Contract): string {
  const { collection, root, views, queries = [] } = contract;
  const unit = `${collection}/${root.id}`;
  return page(
    `# ${collection}`,
    `${contract.about} JSON Schemas: [${collection}.schema.json](${collection}.schema.json).`,
    "## Documents",
    ...documentBlocks(unit, root),
    ...Object.entries(views).flatMap(([name, view]) => documentBlocks(`${unit}/${name}/${view.id}`, view)),
    queries.length > 0 ? "## Queries that have an index" : "",
    queries.length > 0 ? markdownTable(["Collection", "Filters", "Order"], queries.map(queryRow)) : "",
    "## Actions",
    `Create [an action](README.md#an-action) at \`${unit}/actions/{actionId}\`.`,
    ...publicActions(contract).flatMap(([type, { by, about = "", payload, result }]) => [
      `### \`${type}\``,
      `${about} Sent by: ${by}.`,
      fieldTable(jsonSchemaOf(payload, "input"), "Payload") || "The payload is empty.",
      result ? fieldTable(jsonSchemaOf(result, "output"), "Result") : "",
    ]),
    "## Refusals",
    "Any action can also meet [the common refusals](README.md#common-refusals).",
    refusalTable(contract.refusals),
  );
}

/** The files of contract/, by name. */
function referenceFiles(contracts: readonly Contract[]): Record<string, string> {
  const common = {
    action: jsonSchemaOf(actionSchema, "input"),
    receipt: jsonSchemaOf(receiptSchema, "output"),
    joinCode: jsonSchemaOf(joinCodeSchema, "output"),
  };
  const collections = contracts.map(({ collection, about = "" }) => [
    `[${collection}](${collection}.md)`,
    about,
  ]);
  return {
    "README.md": page(
      "# Contract reference",
      "Every path, audience, action and refusal code. [docs/contract.md](../docs/contract.md) says how to use them.",
      markdownTable(["Collection", "Holds"], collections),
      "The JSON Schemas give a Firestore timestamp as a `date-time` string. This page's are in [common.schema.json](common.schema.json).",
      "## An action",
      "A new document in a unit's `actions`. Its id has 1 to 64 letters, digits, `-` or `_`, and is chosen by the sender.",
      fieldTable(common.action),
      "## Its receipt",
      "The same document, once the server has settled it. Read by its sender and by hosts.",
      fieldTable(common.receipt),
      "## Actions that every game has",
      markdownTable(
        ["Type", "Sent by a host, with an empty payload"],
        (["retry", "delete"] as const).map((type) => [`\`${type}\``, engineActions[type].about]),
      ),
      "## `joinCodes/{code}`",
      "Anyone signed in may get one by its code, in capitals. Nobody may list them.",
      fieldTable(common.joinCode),
      "## Common refusals",
      refusalTable(commonRefusals),
    ),
    "footballSettings.md": page(...footballSettingsBlocks()),
    "common.schema.json": schemaFile("common", common),
    ...Object.fromEntries(
      contracts.flatMap((contract) => [
        [`${contract.collection}.md`, pageOf(contract)] as const,
        [
          `${contract.collection}.schema.json`,
          schemaFile(contract.collection, definitionsOf(contract)),
        ] as const,
      ]),
    ),
  };
}

/** Every file that is made from the contracts, by its path in the project. */
export function generatedFiles(contracts: readonly Contract[]): Record<string, string> {
  const reference = Object.entries(referenceFiles(contracts)).map(
    ([name, text]) => [`contract/${name}`, text] as const,
  );
  return {
    ...Object.fromEntries(reference),
    "firestore.rules": securityRules(contracts),
    "firestore.indexes.json": `${JSON.stringify(indexFile(contracts), null, 2)}\n`,
  };
}
