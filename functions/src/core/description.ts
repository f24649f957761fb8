// A contract as JSON, for whatever cannot load its code: an app in another language, the plain page, an export.
import { z } from "zod";
import { audienceOf, hostClaimOf, type Audience, type Contract, type Sender } from "./contract.js";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A payload is described as a phone may write it, and everything else as the server writes it. */
export function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === "date")
        Object.assign(jsonSchema, { type: "string", format: "date-time" });
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      // A later release may add fields to what the server writes.
      if (io === "output" && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
    },
  });
  return rest;
}

export function schemaFile(title: string, definitions: Record<string, JsonSchema>): string {
  const file = { $schema: "https://json-schema.org/draft/2020-12/schema", title, $defs: definitions };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** The actions that an app can send. */
export function publicActions({ actions }: Contract): [string, Contract["actions"][string]][] {
  return Object.entries(actions).filter(([, { by }]) => by !== "server");
}

/** One definition for each document, payload and result. */
export function definitionsOf(contract: Contract): Record<string, JsonSchema> {
  const definitions: Record<string, JsonSchema> = { root: jsonSchemaOf(contract.root.schema, "output") };
  for (const [name, { schema }] of Object.entries(contract.views)) {
    definitions[`${name}Document`] = jsonSchemaOf(schema, "output");
  }
  for (const [type, { payload, result }] of publicActions(contract)) {
    definitions[`${type}Payload`] = jsonSchemaOf(payload, "input");
    if (result) definitions[`${type}Result`] = jsonSchemaOf(result, "output");
  }
  return definitions;
}

interface Described {
  readonly about?: string;
  readonly schema: JsonSchema;
}

export interface GameDescription {
  readonly collection: string;
  readonly about?: string;
  /** Null for a game that players create. */
  readonly hostClaim: string | null;
  readonly root: Described;
  readonly views: Readonly<Record<string, Described & { readonly audience: Audience }>>;
  /** Each has the schema of its payload. */
  readonly actions: Readonly<Record<string, Described & { readonly by: Sender }>>;
}

export function describeGame(contract: Contract): GameDescription {
  const { collection, about, root, views } = contract;
  return {
    collection,
    about,
    hostClaim: hostClaimOf(contract) ?? null,
    root: { about: root.about, schema: jsonSchemaOf(root.schema, "output") },
    views: Object.fromEntries(
      Object.entries(views).map(([name, view]) => [
        name,
        { audience: audienceOf(name, view), about: view.about, schema: jsonSchemaOf(view.schema, "output") },
      ]),
    ),
    actions: Object.fromEntries(
      publicActions(contract).map(([type, { by, about, payload }]) => [
        type,
        { by, about, schema: jsonSchemaOf(payload, "input") },
      ]),
    ),
  };
}
