import type { z } from "zod";
import type { Action } from "./input.js";
import { check, describeProblem, show, suggestion } from "./problems.js";
import type { Query } from "./query.js";
import { ok, refuse, type Result } from "./result.js";

export interface ActionContract {
  /** Who may send it, in the game's own words. "server" marks a message from another unit. */
  readonly by: string;
  readonly about: string;
  readonly payload: z.ZodType;
  /** What an applied action's receipt carries as `result`. */
  readonly result?: z.ZodType;
}

/**
 * Who may read a document. `hosts` are the game's own (for a football world: its operators); `owner` is the
 * one member it is about, and the hosts too.
 */
export type Audience = "signed-in" | "members" | "owner" | "hosts";

export interface DocumentContract {
  /** How its id is formed, such as "{round}_{seat}" or "current". */
  readonly id: string;
  readonly audience: Audience;
  readonly about: string;
  readonly schema: z.ZodType;
}

/**
 * All that an app needs to know about one top-level collection. The client's types, the reference and the
 * JSON Schemas come from it, and the security rules and indexes are tested against it.
 */
export interface Contract {
  readonly collection: string;
  readonly about: string;
  readonly root: DocumentContract;
  /** By subcollection. */
  readonly views: Readonly<Record<string, DocumentContract>>;
  readonly actions: Readonly<Record<string, ActionContract>>;
  /** The game's own refusal codes and what they mean. */
  readonly refusals: Readonly<Record<string, string>>;
  /** The shapes of query that apps may rely on, with `collection` naming a subcollection. */
  readonly queries?: readonly Query[];
}

type Actions = Contract["actions"];

/** An action whose payload has passed its schema. Switch on `type`. */
export type Move<A extends Actions> = {
  [Type in keyof A & string]: Omit<Action, "type" | "payload"> & {
    readonly type: Type;
    readonly payload: z.output<A[Type]["payload"]>;
  };
}[keyof A & string];

const PROBLEMS_SHOWN = 3;

export function parseMove<A extends Actions>(actions: A, action: Action): Result<Move<A>> {
  const { type } = action;
  const contract = Object.hasOwn(actions, type) ? actions[type] : undefined;
  if (!contract) {
    return refuse(
      "unknown-action",
      `There is no action ${show(type)}${suggestion(type, Object.keys(actions))}.`,
    );
  }
  const payload = check(contract.payload, action.payload);
  if (payload.ok) return ok({ ...action, payload: payload.value } as Move<A>);
  const shown = payload.problems.slice(0, PROBLEMS_SHOWN).map(describeProblem).join("; ");
  const more = payload.problems.length - PROBLEMS_SHOWN;
  return refuse(
    "malformed-action",
    `Cannot read ${show(type)}: ${shown}${more > 0 ? `; and ${more} more` : ""}.`,
  );
}
