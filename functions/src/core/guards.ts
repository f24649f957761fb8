// What stands between a game's rules and everything else, so that a slip in them neither leaks nor corrupts.
import { z } from "zod";
import type { Contract } from "./contract.js";
import type { Data } from "./input.js";
import { joinCodeSchema } from "./membership.js";
import { check, describeProblem, placeOf, show } from "./problems.js";
import type { Views } from "./unit.js";

/** What JSON cannot hold, and what to use in its place. */
const UNSTORABLE: Readonly<Record<string, string>> = {
  set: "z.array",
  map: "z.record",
  date: "a number of milliseconds",
  bigint: "z.int",
  nan: "null",
  symbol: "z.string",
  file: "z.string",
};

/** Throws for a schema whose values could not be read back. A state is stored as JSON. */
export function assertStorableState(collection: string, schema: z.ZodType): void {
  z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, path }) {
      const { def } = zodSchema._zod;
      const remedy = "coerce" in def && def.type === "date" && def.coerce ? undefined : UNSTORABLE[def.type];
      if (!remedy) return;
      const place = placeOf(path.filter((_, i) => path[i - 1] === "properties"));
      throw new Error(
        `The state of ${collection} has a z.${def.type}${place && ` at ${place}`}, which JSON cannot hold. Use ${remedy}.`,
      );
    },
  });
}

function fitted<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const checked = check(schema, value);
  if (checked.ok) return checked.value;
  throw new Error(`The rules made ${what}: ${checked.problems.slice(0, 3).map(describeProblem).join("; ")}`);
}

/** The first value that came back as another kind, or not at all. */
function firstLoss(value: unknown, restored: unknown): string[] | undefined {
  if (value === undefined) return undefined;
  if (value?.constructor !== restored?.constructor) return [];
  for (const [key, item] of typeof value === "object" ? Object.entries(value ?? {}) : []) {
    const path = firstLoss(item, (restored as Data)[key]);
    if (path) return [key, ...path];
  }
  return undefined;
}

/** A copy of a state, as it would come back from storage. Throws if anything would be lost on the way. */
export function throughStorage<State>(schema: z.ZodType<State>, state: State): State {
  const restored = fitted(schema, JSON.parse(JSON.stringify(state)), "an invalid state");
  const lost = firstLoss(state, restored);
  if (!lost) return restored;
  throw new Error(
    `The rules made a state whose ${placeOf(lost)} would not survive storage. Its schema lacks it, or JSON cannot hold it.`,
  );
}

function schemaOf({ root, views }: Contract, key: string): z.ZodType {
  const [, name = ""] = /^(\/?[^/]+)\/[^/]+$/.exec(key) ?? [];
  const view = key === "" ? root : Object.hasOwn(views, name) ? views[name] : undefined;
  if (view ?? name === "/joinCodes") return view?.schema ?? joinCodeSchema;
  throw new Error(`The rules made the view ${show(key)}, which the contract does not declare.`);
}

/** Views with only the fields that the contract declares. Throws for one that does not fit. */
export function declaredViews(contract: Contract, views: Views): Views {
  const declared = ([key, view]: [string, Data]): [string, Data] => [
    key,
    fitted(schemaOf(contract, key), view, `a view ${show(key)} that does not fit the contract`) as Data,
  ];
  return Object.fromEntries(Object.entries(views).map(declared));
}

/** The same for the result of an action. One that declares none has none. */
export function declaredResult(
  { actions }: Contract,
  type: string,
  result: Data | undefined,
): Data | undefined {
  const schema = actions[type]?.result;
  return (
    schema &&
    result &&
    (fitted(schema, result, `a result of ${show(type)} that does not fit the contract`) as Data)
  );
}
