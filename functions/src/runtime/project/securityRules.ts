// Firestore's security rules, made from the contracts: phones write inputs and read views, and nothing else.
import {
  audienceOf,
  hostClaimOf,
  type Audience,
  type Contract,
  type DocumentContract,
} from "../../core/contract.js";
import { LIMITS } from "../../core/limits.js";

const BEGIN = "// BEGIN ROUNDKEEPER";
const END = "// END ROUNDKEEPER";

const list = (names: readonly string[]): string => `[${names.map((name) => `'${name}'`).join(", ")}]`;
const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
const block = (path: string, lines: readonly string[]): string[] => [
  `match ${path} {`,
  ...indented(lines),
  "}",
];

/** Rules have no loops, so the test of each item is written out. It stops at the list's end. */
function everyItem(name: string, test: string): string {
  const items = Array.from(
    { length: LIMITS.strangerFields },
    (_, i) => `(n <= ${i} || ${test}(items[${i}]))`,
  );
  const rows = Array.from({ length: Math.ceil(items.length / 3) }, (_, row) =>
    items.slice(row * 3, row * 3 + 3),
  );
  return `function ${name}(items) {
  let n = items.size();
  return n <= ${LIMITS.strangerFields}${rows.map((row) => `\n    && ${row.join(" && ")}`).join("")};
}`;
}

const FUNCTIONS = `function signedIn() {
  return request.auth != null;
}

// A \`game\` is [collection, id, the claim that its hosts need or null].
function hasClaim(game) {
  return signedIn() && (game[2] == null || request.auth.token.get(game[2], false) == true);
}

function memberPath(game) {
  return /databases/$(database)/documents/$(game[0])/$(game[1])/members/$(request.auth.uid);
}

function roleIn(game) {
  return signedIn() && exists(memberPath(game)) ? get(memberPath(game)).data.role : null;
}

function seatIn(game) {
  return get(memberPath(game)).data.seat;
}

function isHost(game) {
  return hasClaim(game) && roleIn(game) == 'host';
}

// A host whose claim was taken away is left with nothing.
function isMember(game) {
  let role = roleIn(game);
  return role != null && (role != 'host' || hasClaim(game));
}

// Lets a host find their own games, by asking for \`hosts array-contains uid\`.
function isAmongHosts(claim) {
  return hasClaim([null, null, claim]) && request.auth.uid in resource.data.hosts;
}

// Judged by the id, so that a document that does not exist yet can be watched, and gives nothing away.
function mayGet(game, seat) {
  return isHost(game) || (isMember(game) && seatIn(game) == seat);
}

// "3_p1" belongs to the seat "p1".
function seatAfterPrefix(id) {
  return id.matches('[^_]+_.+') ? id[id.split('_')[0].size() + 1:id.size()] : false;
}

// A player's query must ask for their own seat.
function mayList(game) {
  return isHost(game) || (isMember(game) && seatIn(game) != null && resource.data.seat == seatIn(game));
}

function changesOnly(fields) {
  return request.resource.data.diff(resource == null ? {} : resource.data).affectedKeys().hasOnly(fields);
}

// Anyone can sign in, so what someone who is no member writes must be small: two levels of short values.
function isShort(value) {
  return value is string ? value.size() <= ${LIMITS.strangerTextLength} : value == null || value is bool || value is number;
}

${everyItem("areShort", "isShort")}

function isFlat(value) {
  return value is map ? isShort(value.keys().join('')) && areShort(value.values())
    : value is list ? areShort(value) : isShort(value);
}

${everyItem("areFlat", "isFlat")}

function isSmall(payload) {
  return payload is map && isShort(payload.keys().join('')) && areFlat(payload.values());
}

// The server checks the rest: the code of a \`join\`, and which role may send what.
function maySend(game, actionId, openToAll) {
  let action = request.resource.data;
  return signedIn()
    && actionId.matches('[A-Za-z0-9_-]{1,64}')
    && action.keys().hasOnly(['uid', 'type', 'payload', 'status', 'createdAt'])
    && action.uid == request.auth.uid && action.uid != '@server'
    && action.type is string && action.type.size() <= 64
    && action.status == 'pending'
    && action.createdAt == request.time
    && (action.type in openToAll ? isSmall(action.get('payload', {}))
      : action.type == 'create' ? hasClaim(game) : isMember(game));
}

// One that does not exist can be read too: a phone that was denied asks whether it had sent it before.
function mayReadAction(game) {
  return signedIn() && (resource == null || resource.data.uid == request.auth.uid || isHost(game));
}

match /joinCodes/{code} {
  allow get: if signedIn();
}

// An app's own note of a player's games, which follows a linked account to another device.
match /playerAccounts/{uid} {
  allow get, delete: if signedIn() && request.auth.uid == uid;
  allow create, update: if signedIn() && request.auth.uid == uid
    && request.auth.token.firebase.sign_in_provider != 'anonymous'
    && request.resource.data.keys().hasOnly(['games'])
    && request.resource.data.games is string && request.resource.data.games.size() <= ${LIMITS.gameListLength};
}`;

function readRules(audience: Audience, id: string): string[] {
  switch (audience) {
    case "signed-in":
      return ["allow read: if signedIn();"];
    case "members":
      return ["allow read: if isMember(game());"];
    case "hosts":
      return ["allow read: if isHost(game());"];
    case "by-id":
      return ["allow get: if signedIn();", "allow list: if isHost(game());"];
    case "self":
      return ["allow get: if signedIn() && id == request.auth.uid;", "allow read: if isHost(game());"];
    case "owner":
      return [
        `allow get: if mayGet(game(), ${id === "{seat}" ? "id" : "seatAfterPrefix(id)"});`,
        "allow list: if mayList(game());",
      ];
  }
}

/** Any value is let through, so that a wrong one gets a refusal that says why. */
function writeRules({ hostWrites }: DocumentContract, methods: string): string[] {
  if (!hostWrites) return [];
  const ids =
    hostWrites.ids === undefined ? "" : ` && id.matches('${hostWrites.ids.replaceAll("\\", "\\\\")}')`;
  return [`allow ${methods}: if isHost(game())${ids} && changesOnly(${list(hostWrites.fields)});`];
}

/** Rules that do not say what the contract means would deny every read in silence. */
function assertUsable({ collection, root, views }: Contract): void {
  const fail = (cause: string): never => {
    throw new Error(`The contract of ${JSON.stringify(collection)} ${cause}.`);
  };
  for (const name of [collection, ...Object.keys(views)]) {
    if (!/^\w+$/.test(name)) fail(`has the collection ${JSON.stringify(name)}: use letters, digits and _`);
  }
  if (["owner", "self", "by-id"].includes(root.audience))
    fail(`gives its root the audience ${root.audience}`);
  for (const [name, view] of Object.entries(views)) {
    if (["state", "log", "actions", "jobs", "checkpoints", "records"].includes(name))
      fail(`has a view ${name}, a name that the engine uses`);
    if (audienceOf(name, view) === "owner" && !/^([^_]+_)?\{seat\}$/.test(view.id)) {
      fail(`gives ${name} the audience owner, so its id must be {seat} or {prefix}_{seat}, not ${view.id}`);
    }
  }
}

function gameRules(contract: Contract): string[] {
  assertUsable(contract);
  const { collection, root, views, actions } = contract;
  const claim = hostClaimOf(contract) === undefined ? "null" : `'${hostClaimOf(contract)}'`;
  const openToAll = Object.keys(actions).filter((type) => actions[type]?.by === "anyone");
  const rootRules =
    root.audience === "signed-in"
      ? readRules(root.audience, root.id)
      : [
          `allow get: if ${root.audience === "hosts" ? "isHost" : "isMember"}(game());`,
          `allow list: if isAmongHosts(${claim});`,
        ];
  return block(`/${collection}/{gameId}`, [
    `function game() { return ['${collection}', gameId, ${claim}]; }`,
    "",
    ...rootRules,
    ...writeRules(root, "update"),
    ...block("/actions/{id}", [
      `allow create: if maySend(game(), id, ${list(openToAll)});`,
      "allow read: if mayReadAction(game());",
    ]),
    ...Object.entries(views).flatMap(([name, view]) =>
      block(`/${name}/{id}`, [
        ...readRules(audienceOf(name, view), view.id),
        ...writeRules(view, "create, update"),
      ]),
    ),
  ]);
}

const OWN_PART = new RegExp(`^ *${BEGIN}.*${END}`, "ms");

/** The collections that a file's rules name outside our part. */
export function otherCollectionsIn(rules: string): string[] {
  const paths = rules.replace(OWN_PART, "").match(/(?<=\bmatch\s+)\/\S+/g) ?? [];
  return paths.flatMap((path) => path.split("/"));
}

const EMPTY_RULES = "rules_version = '2';\n\nservice cloud.firestore {\n}\n";

/**
 * A firestore.rules for these games. Given an existing file, it replaces only its own part, which has a scope of
 * its own, and keeps the rest.
 */
export function securityRules(contracts: readonly Contract[], existing = EMPTY_RULES): string {
  const body = [...FUNCTIONS.split("\n"), ...contracts.flatMap((contract) => ["", ...gameRules(contract)])];
  const own = indented([
    `${BEGIN}: made from the games' contracts by \`roundkeeper rules\`, which replaces all up to the END line.`,
    "// Whatever is not allowed is denied: state, logs and jobs among it.",
    ...block("/databases/{database}/documents", body),
    END,
  ]).join("\n");
  if (OWN_PART.test(existing)) return existing.replace(OWN_PART, () => own);
  const service = /^\W*service\s+cloud\.firestore\s*\{/m;
  if (!service.test(existing)) throw new Error("The existing rules have no `service cloud.firestore {`.");
  return existing.replace(service, (opening) => `${opening}\n${own}`);
}
