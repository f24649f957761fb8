// Who may read and write what, decided from a contract. firestore.rules is generated from the same contracts, and a
// property test demands the same answers from both.
import { audienceOf, hostClaimOf, type Contract } from "./contract.js";
import { isSame } from "./difference.js";
import { SERVER, type Data } from "./input.js";
import { LIMITS } from "./limits.js";
import { sumOf } from "./money.js";
import type { Query } from "./query.js";

/** The custom claims: hosts run tables and markets, operators run football worlds. */
export const ROLES = ["host", "operator"] as const;
/** A game of your own may name another, as its `hostClaim`. */
export type Role = (typeof ROLES)[number] | (string & {});

export interface User {
  readonly uid: string;
  readonly isAnonymous: boolean;
  hasClaim(claim: string): boolean;
}

/** What a phone asks for. The server adds `createdAt` to the data of a `create`. */
export type Request =
  | { readonly op: "get"; readonly path: string }
  | { readonly op: "list"; readonly query: Query }
  | { readonly op: "create" | "merge"; readonly path: string; readonly data: Data };

/** Gives a stored document's fields. */
export type Peek = (path: string) => Data | undefined;

/** The path of the document or the collection that a request is about. */
export const pathOf = (request: Request): string =>
  request.op === "list" ? request.query.collection : request.path;

/** What a user is in one game. */
interface Standing {
  readonly uid: string;
  readonly hasClaim: boolean;
  readonly isHost: boolean;
  readonly isMember: boolean;
  readonly seat: unknown;
}

function standingIn(contract: Contract, gameId: string | undefined, user: User, peek: Peek): Standing {
  const claim = hostClaimOf(contract);
  const hasClaim = claim === undefined || user.hasClaim(claim);
  const member =
    gameId === undefined ? undefined : peek(`${contract.collection}/${gameId}/members/${user.uid}`);
  // A host whose claim was taken away is left with nothing.
  const isMember = member !== undefined && (member.role !== "host" || hasClaim);
  return {
    uid: user.uid,
    hasClaim,
    isMember,
    isHost: isMember && member.role === "host",
    seat: member?.seat,
  };
}

/** Whether every answer to a query must have this value in this field. */
function asksOnlyFor({ where = [] }: Query, field: string, value: unknown): boolean {
  return where.some(([name, operator, operand]) => {
    const values = operator === "in" ? (operand as unknown[]) : operator === "==" ? [operand] : [];
    return name === field && values.length > 0 && values.every((one) => one === value);
  });
}

function mayGet(contract: Contract, who: Standing, path: string, peek: Peek): boolean {
  const [, , name, id = ""] = path.split("/");
  // One that does not exist can be read too: a phone that was denied asks whether it had sent it before.
  if (name === "actions") return who.isHost || (peek(path) ?? who).uid === who.uid;
  const view = name === undefined ? contract.root : viewOf(contract, name);
  switch (view && audienceOf(name ?? "", view)) {
    case "signed-in":
    case "by-id":
      return true;
    case "members":
      return who.isMember;
    case "hosts":
      return who.isHost;
    case "self":
      return who.isHost || id === who.uid;
    case "owner":
      // Judged by the id, so that a document that does not exist yet can be watched. "3_p1" belongs to the seat "p1".
      return (
        who.isHost ||
        (who.isMember && who.seat === (view?.id === "{seat}" ? id : /^[^_]+_(.+)$/.exec(id)?.[1]))
      );
    default:
      return false;
  }
}

function mayList(contract: Contract, who: Standing, query: Query): boolean {
  const [, , name] = query.collection.split("/");
  if (name === "actions") return who.isHost || asksOnlyFor(query, "uid", who.uid);
  if (name === undefined) {
    const asksForOwn = query.where?.some((filter) => isSame(filter, ["hosts", "array-contains", who.uid]));
    return contract.root.audience === "signed-in" || (who.hasClaim && asksForOwn === true);
  }
  const view = viewOf(contract, name);
  switch (view && audienceOf(name, view)) {
    case "signed-in":
      return true;
    case "members":
      return who.isMember;
    case "hosts":
    case "by-id":
    case "self":
      return who.isHost;
    case "owner":
      return who.isHost || (who.isMember && who.seat !== null && asksOnlyFor(query, "seat", who.seat));
    default:
      return false;
  }
}

const viewOf = ({ views }: Contract, name: string): Contract["root"] | undefined =>
  Object.hasOwn(views, name) ? views[name] : undefined;

const isMap = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** A short value or, with levels to spare, a short map or list of small values. */
function isSmall(value: unknown, levels: number): boolean {
  if (typeof value === "string") return value.length <= LIMITS.strangerTextLength;
  if (value === null || typeof value === "number" || typeof value === "boolean") return true;
  if (levels === 0 || !(Array.isArray(value) || (isMap(value) && isSmall(Object.keys(value).join(""), 0))))
    return false;
  const items = Object.values(value);
  return items.length <= LIMITS.strangerFields && items.every((item) => isSmall(item, levels - 1));
}

/**
 * Firestore denies a request that takes its rules more than 1,000 expressions, so fewer values pass than `isSmall`
 * allows. These weights were measured on the emulator, and rounded so that whatever passes here passes there.
 */
const WEIGHTS = { text: 11, innerText: 5, other: 15, innerOther: 9, mapOrList: 58, budget: 260 };

function isLight(payload: Data): boolean {
  const weightOf = (value: unknown): number => {
    if (typeof value !== "object" || value === null)
      return typeof value === "string" ? WEIGHTS.text : WEIGHTS.other;
    return (
      WEIGHTS.mapOrList +
      sumOf(Object.values(value), (item) =>
        typeof item === "string" ? WEIGHTS.innerText : WEIGHTS.innerOther,
      )
    );
  };
  return sumOf(Object.values(payload), weightOf) <= WEIGHTS.budget;
}

/** The rules of the game check the rest: the code of a `join`, and which role may send what. */
function maySend({ actions }: Contract, who: Standing, actionId: string, data: Data): boolean {
  const { uid, type, payload = {}, status, createdAt, ...others } = data;
  const isWellFormed =
    /^[\w-]{1,64}$/.test(actionId) && Object.keys(others).length === 0 && status === "pending";
  if (!isWellFormed || uid !== who.uid || uid === SERVER || typeof type !== "string" || type.length > 64)
    return false;
  // Anyone can sign in, so what someone who is no member writes must be small.
  if (actions[type]?.by === "anyone") return isMap(payload) && isSmall(payload, 2) && isLight(payload);
  return type === "create" ? who.hasClaim : who.isMember;
}

/** Any value is let through, so that a wrong one gets a refusal that says why. */
function mayWriteFields(contract: Contract, who: Standing, path: string, data: Data, peek: Peek): boolean {
  const [, , name, id = ""] = path.split("/");
  const { hostWrites } = (name === undefined ? contract.root : viewOf(contract, name)) ?? {};
  if (!who.isHost || !hostWrites || !new RegExp(`^(?:${hostWrites.ids ?? ".*"})$`).test(id)) return false;
  const stored = peek(path);
  if (!stored && name === undefined) return false;
  return Object.keys(data).every(
    (field) => hostWrites.fields.includes(field) || isSame(data[field], stored?.[field]),
  );
}

/** An app's own note of a player's games, which follows a linked account to another device. */
function mayUseAccount(request: Request, user: User): boolean {
  if (request.op === "list" || request.op === "create" || request.path !== `playerAccounts/${user.uid}`)
    return false;
  if (request.op === "get") return true;
  const { games, ...others } = request.data;
  const fits = typeof games === "string" && games.length <= LIMITS.gameListLength;
  return !user.isAnonymous && fits && Object.keys(others).length === 0;
}

/**
 * Whatever is not allowed is denied: states, logs and jobs among it.
 * @param contract That of the request's top-level collection, if it has one.
 */
export function isAllowed(request: Request, user: User, contract: Contract | undefined, peek: Peek): boolean {
  const ids = pathOf(request).split("/");
  const [collection, gameId, name, id = ""] = ids;
  if (ids.length % 2 !== (request.op === "list" ? 1 : 0) || ids.length > 4) return false;
  if (collection === "joinCodes") return request.op === "get" && ids.length === 2;
  if (collection === "playerAccounts") return mayUseAccount(request, user);
  if (!contract) return false;
  const who = standingIn(contract, gameId, user, peek);
  switch (request.op) {
    case "get":
      return mayGet(contract, who, request.path, peek);
    case "list":
      return !request.query.group && mayList(contract, who, request.query);
    case "create":
      return name === "actions" && maySend(contract, who, id, request.data) && !peek(request.path);
    case "merge":
      return mayWriteFields(contract, who, request.path, request.data, peek);
  }
}
