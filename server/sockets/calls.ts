// Reads what a phone has sent. Nothing past this file sees a call of another shape.
import { z } from "zod";
import { decode, type Call } from "../../client/server/wire.js";
import {
  check,
  describeProblem,
  fullOrder,
  isSame,
  type Contract,
  type Query,
  type Request,
} from "../../functions/src/core/index.js";
import { lastId } from "../../functions/src/runtime/index.js";
import { Declined } from "../errors.js";

export type Read = Request & { readonly op: "get" | "list" };

const path = z
  .string()
  .max(1_000)
  .regex(/^[^/\p{Cc}\p{Cs}]+(\/[^/\p{Cc}\p{Cs}]+)*$/u);
const field = z
  .string()
  .max(200)
  .regex(/^[^."\\\p{C}]+(\.[^."\\\p{C}]+)*$/u);
const data = z.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype,
  "It must be a map",
);
const value = z.custom((one) => one !== undefined);
const filter = z.union([
  z.tuple([field, z.enum(["==", "<", "<=", ">", ">=", "array-contains"]), value]),
  z.tuple([field, z.enum(["in", "not-in"]), z.array(value).min(1).max(30)]),
]);
const query = z.strictObject({
  collection: path,
  where: z.array(filter).max(10).optional(),
  orderBy: z
    .array(z.tuple([field, z.enum(["asc", "desc"])]))
    .max(5)
    .optional(),
  limit: z.int().min(1).optional(),
});
const callSchema = z.discriminatedUnion("op", [
  z.object({ op: z.enum(["create", "merge"]), path, data }),
  z.object({ op: z.enum(["get", "watch"]), path }),
  z.object({ op: z.enum(["list", "watchList"]), query }),
  z.object({ op: z.literal("stop") }),
]);

/** Undefined if the message has no id by which to answer it. */
export function readMessage(text: string): { readonly id: number } | undefined {
  try {
    const message = decode(text) as { id: number };
    return Number.isSafeInteger(message.id) && message.id > 0 ? message : undefined;
  } catch {
    // One that is only nested too deep can still be refused by its id.
    const id = Number(/^\{"id":(\d{1,15}),/.exec(text)?.[1]);
    return id > 0 ? { id } : undefined;
  }
}

export function readCall(message: object): Call {
  const call = check(callSchema, message);
  if (call.ok) return call.value;
  throw new Declined(
    "invalid-argument",
    `Cannot read this call: ${call.problems.slice(0, 3).map(describeProblem).join("; ")}.`,
  );
}

function hasField(schema: unknown, names: readonly string[]): boolean {
  const [name, ...rest] = names;
  if (name === undefined) return true;
  if (schema instanceof z.ZodUnion) return schema.options.some((option) => hasField(option, names));
  if (schema instanceof z.ZodObject)
    return Object.hasOwn(schema.shape, name) && hasField(schema.shape[name], rest);
  return schema instanceof z.ZodType && "innerType" in schema.def && hasField(schema.def.innerType, names);
}

const ACTION = z.object({ uid: z.string(), type: z.string(), status: z.string() });

function shapeOf(query: Query): unknown[] {
  const fixed = (query.where ?? []).flatMap(([name, operator]) =>
    operator === "array-contains" ? [`${name}[]`] : operator === "==" || operator === "in" ? [name] : [],
  );
  return [lastId(query.collection), fixed.sort(), fullOrder(query)];
}

/**
 * Each new shape of query gets an index, so a phone may not invent them. It may ask what Firestore answers: a query
 * that the contract names, or one that needs only the indexes of single fields.
 */
export function assertIndexed(query: Query, contract: Contract): void {
  const name = lastId(query.collection);
  const view = name === contract.collection ? contract.root : contract.views[name];
  const order = fullOrder(query);
  const fields = [...(query.where ?? []), ...order].map(([one]) => one);
  const isKnown = (one: string): boolean =>
    hasField(view?.schema ?? ACTION, one.split(".")) || one === "hosts";
  const isSingle =
    order.length === 0 || (new Set(fields).size === 1 && order.length === 1 && isSame(shapeOf(query)[1], []));
  if (isSingle && fields.every(isKnown)) return;
  if (contract.queries?.some((named) => isSame(shapeOf(named), shapeOf(query)))) return;
  throw new Declined(
    "failed-precondition",
    `No index serves this query on ${name}. The contract lists those that have one.`,
  );
}
