import type { z } from "zod";
import type { Action } from "./input.js";
import { check, describeProblem, show, suggestion } from "./problems.js";
import type { Query } from "./query.js";
import { ok, refuse, type Result } from "./result.js";

/**
 * Who may send an action. `anyone` is any signed-in user, `member` a host or a player, `player` a member who is
 * no host, and `server` another unit. Any other word names a role, such as "producer", that the member must have.
 */
export type Sender = "anyone" | "member" | "player" | "host" | "server" | (string & {});

export interface ActionContract {
  readonly by: Sender;
  readonly about?: string;
  readonly payload: z.ZodType;
  /** What an applied action's receipt carries as `result`. */
  readonly result?: z.ZodType;
  /** Set on the actions that `defineGame` answers itself. A game's own action of the same name is left to it. */
  readonly byEngine?: true;
}

/**
 * Who may read a document. `hosts` are the game's own (for a football world: its operators); `owner` is the
 * member whose seat it is about, and `self` the user whose uid is its id, member or not. `by-id` is for anyone signed in
 * who has been given the id, which must then be unguessable. Hosts read all three too.
 */
export type Audience = "signed-in" | "members" | "owner" | "self" | "by-id" | "hosts";

export interface DocumentContract {
  /**
   * How its id is formed, such as "{round}" or "current". An owner's document is "{seat}" or "{prefix}_{seat}",
   * with no underscore in the prefix, and has a field `seat`.
   */
  readonly id: string;
  readonly audience: Audience;
  readonly about?: string;
  readonly schema: z.ZodType;
  /** Large fields that nobody queries. Their index entries would count toward the size of each commit. */
  readonly unindexed?: readonly string[];
  /** The fields that a host may write directly and, as a regular expression, the ids of such documents. */
  readonly hostWrites?: { readonly fields: readonly string[]; readonly ids?: string };
}

/**
 * All that an app needs to know about one top-level collection. The client's types, the reference, the security
 * rules and the indexes are all made from it.
 */
export interface Contract {
  readonly collection: string;
  readonly about?: string;
  /** The custom claim that its hosts need; "host" if left out. A game that anyone may create needs none. */
  readonly hostClaim?: string;
  readonly root: DocumentContract;
  /** By subcollection. */
  readonly views: Readonly<Record<string, DocumentContract>>;
  readonly actions: Readonly<Record<string, ActionContract>>;
  /** The game's own refusal codes and what they mean. */
  readonly refusals: Readonly<Record<string, string>>;
  /** The shapes of query that apps may rely on, with `collection` naming a subcollection. */
  readonly queries?: readonly Query[];
  /** The shapes of query that only the game's own handlers make. */
  readonly serverQueries?: readonly Query[];
}

/** A user always reads their own membership, which is how an app learns that it has joined. */
export function audienceOf(name: string, view: DocumentContract): Audience {
  return name === "members" ? "self" : view.audience;
}

/** A game that anyone may create has no hosts. */
export const isHostless = ({ actions }: Contract): boolean => actions.create?.by === "anyone";

export function hostClaimOf(contract: Contract): string | undefined {
  return isHostless(contract) ? undefined : (contract.hostClaim ?? "host");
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
const PROBLEMS_LISTED = 20;

/** Enough of each problem for an app to word it at the field that it is about. */
function problemParams(schema: z.ZodType, payload: unknown): object[] {
  const issues = schema.safeParse(payload).error?.issues ?? [];
  return issues.slice(0, PROBLEMS_LISTED).map((issue) => ({
    path: issue.path.map((key) => (typeof key === "number" ? key : String(key).slice(0, 60))),
    code: issue.code,
    ...("minimum" in issue && { minimum: Number(issue.minimum), origin: issue.origin }),
    ...("maximum" in issue && { maximum: Number(issue.maximum), origin: issue.origin }),
  }));
}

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
    { problems: problemParams(contract.payload, action.payload) },
  );
}
