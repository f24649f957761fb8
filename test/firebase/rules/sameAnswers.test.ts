// The server and MemoryBackend decide access with `isAllowed`, and Firebase with firestore.rules.
import fc from "fast-check";
import { expect, test } from "vitest";
import { contracts } from "../../../cli/games.js";
import { firestoreTransport, PermissionDenied } from "../../../client/index.js";
import { isAllowed, pathOf, type Contract, type Request } from "../../../functions/src/core/index.js";
import { signedIn, store } from "./rulesEnvironment.js";

const PEOPLE = {
  host: ["host", "operator"],
  hostOnly: ["host"],
  formerHost: [],
  owner: [],
  neighbour: ["host"],
  seatless: [],
  otherHost: ["host", "operator"],
  stranger: [],
  "@server": ["host"],
};
const MEMBERS = {
  host: { role: "host", seat: null },
  hostOnly: { role: "host", seat: null },
  formerHost: { role: "host", seat: null },
  owner: { role: "player", seat: "a" },
  neighbour: { role: "player", seat: "b_a" },
  seatless: { role: "player", seat: null },
};
const isAnonymous = (uid) => uid === "owner" || uid === "stranger";
const lines = Object.fromEntries(
  Object.entries(PEOPLE).map(([uid, claims]) => {
    const token = {
      ...Object.fromEntries(claims.map((claim) => [claim, true])),
      firebase: { sign_in_provider: isAnonymous(uid) ? "anonymous" : "password" },
    };
    return [uid, firestoreTransport(signedIn(uid, token), uid)];
  }),
);

const often = <T>(usual: fc.Arbitrary<T>, odd: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: usual, weight: 7 }, odd);
const among = fc.constantFrom;
const person = among(...Object.keys(PEOPLE));
const id = fc.oneof(among("a", "b_a", "1_a", "1_b_a", "_a", "1_", "1", "12", "0", "current"), person);

const leaf = often<unknown>(
  among(1, "text", true, null, "x".repeat(1000), "😀".repeat(500)),
  among("x".repeat(1001), "😀".repeat(501), new Date(0)),
);
const keyed = (values) => Object.fromEntries(values.map((value, i) => [`k${i}`, value]));
const filled = (count, value: unknown = 1) => Array.from({ length: count }, () => value);
const flat = fc.oneof(leaf, fc.array(leaf, { maxLength: 3 }), fc.array(leaf, { maxLength: 3 }).map(keyed));
const payload = often<unknown>(
  fc.array(flat, { maxLength: 4 }).map(keyed),
  among<unknown>(
    null,
    [],
    "text",
    { a: { b: {} } },
    { a: [{}] },
    { ["k".repeat(1001)]: 1 },
    keyed(filled(24)),
    keyed(filled(25)),
    { a: filled(24) },
    { a: filled(25) },
    keyed(filled(4, filled(20))),
  ),
);

function requestsOf({ collection, root, views, actions }: Contract, uid: string): fc.Arbitrary<Request> {
  const game = often(among(`${collection}/same`), among(`${collection}/none`));
  const name = often(
    among(...Object.keys(views), "actions"),
    among("state", "log", "jobs", "unknown", "members/a/more"),
  );
  const under = fc.tuple(game, name).map((parts) => parts.join("/"));
  const path = often(
    fc.tuple(under, id).map((parts) => parts.join("/")),
    fc.oneof(game, among("joinCodes/CODE", `playerAccounts/${uid}`, "playerAccounts/host", "notes/1")),
  );
  const filter = fc.oneof(
    fc.tuple(among("seat"), among("==", ">="), among("a", "b_a", null)),
    fc.tuple(among("seat"), among("in"), among(["a"], ["a", "b_a"])),
    fc.tuple(among("uid"), among("=="), among(uid, "host")),
    fc.tuple(among("hosts"), among("array-contains"), among(uid, "host")),
  );
  const query = fc.record({
    collection: often(under, among(collection, collection, "joinCodes", "playerAccounts")),
    where: fc.array(filter, { maxLength: 1 }),
  });
  const openToAll = Object.keys(actions).filter((type) => actions[type]!.by === "anyone");
  const envelope = fc.record(
    {
      uid: often(among(uid), person),
      type: often<unknown>(
        fc.oneof(among(...Object.keys(actions)), among("create", ...openToAll)),
        among("constructor", "x".repeat(65), 7),
      ),
      status: often(among("pending"), among("applied")),
      payload,
    },
    { requiredKeys: ["uid", "type", "status"] },
  );
  const action = often<any>(
    envelope,
    envelope.map((fields) => ({ ...fields, result: 1 })),
  );
  const actionPath = fc
    .tuple(game, often(fc.uuid(), among("a", "dot.ted", "x".repeat(65))))
    .map((parts) => parts.join("/actions/"));
  const writable = Object.entries({ "": root, ...views }).flatMap(([view, { hostWrites }]) =>
    hostWrites ? [{ view, ...hostWrites }] : [],
  );
  const fields = (names) =>
    fc.dictionary(among(...names), among<unknown>(1, "same", null, "x".repeat(4001)), {
      minKeys: 1,
      maxKeys: 2,
      noNullPrototype: true,
    });
  return fc.oneof(
    fc.record({ op: among("get"), path }),
    fc.record({ op: among("list"), query }),
    fc.record({ op: among("create"), path: often(actionPath, path), data: action }),
    fc.oneof(
      fc.record({
        op: among("merge"),
        path: fc.oneof(path, among(`playerAccounts/${uid}`)),
        data: fields(["games", "games", "name"]),
      }),
      ...writable.map(({ view, fields: names }) =>
        fc.record({
          op: among("merge"),
          path: view ? fc.tuple(game, id).map((parts) => parts.join(`/${view}/`)) : game,
          data: fields([...names, "name"]),
        }),
      ),
    ),
  );
}

async function rulesAllow(uid: string, request: Request) {
  const line = lines[uid]!;
  try {
    await (request.op === "list"
      ? line.list(request.query)
      : request.op === "get"
        ? line.get(request.path)
        : line[request.op](request.path, request.data));
    return true;
  } catch (error) {
    if (error instanceof PermissionDenied) return false;
    throw error;
  }
}

const stored: Record<string, any> = {};

test.each(contracts)("the same requests get the same answers in $collection", async (contract) => {
  const game = `${contract.collection}/same`;
  const documents = {
    [game]: { name: "same", hosts: ["host", "formerHost"] },
    ...Object.fromEntries(
      Object.keys(contract.views).map((view) => [`${game}/${view}/1`, { name: "same", seat: "a" }]),
    ),
    ...Object.fromEntries(Object.entries(MEMBERS).map(([uid, member]) => [`${game}/members/${uid}`, member])),
    [`${game}/actions/a`]: { uid: "owner" },
    [`${game}/actions/1`]: { uid: "stranger" },
  };
  delete documents[`${game}/members/1`];
  await store(documents);
  Object.assign(stored, documents);

  const asked = often(person, among("host")).chain((uid) => fc.tuple(among(uid), requestsOf(contract, uid)));
  const [differences, kinds] = [[] as string[], new Set<string>()];
  for (const [uid, request] of fc.sample(asked, { seed: 19, numRuns: 500 })) {
    const user = { uid, isAnonymous: isAnonymous(uid), hasClaim: (claim) => PEOPLE[uid].includes(claim) };
    const own = pathOf(request).startsWith(contract.collection) ? contract : undefined;
    const [ours, theirs] = [
      isAllowed(request, user, own, (path) => stored[path]),
      await rulesAllow(uid, request),
    ];
    if (ours !== theirs)
      differences.push(
        `The rules ${theirs ? "allow" : "deny"} ${uid} ${JSON.stringify(request).slice(0, 300)}`,
      );
    if (theirs && "data" in request) stored[request.path] = { ...stored[request.path], ...request.data };
    kinds.add(`${request.op} ${theirs}`);
  }
  expect(differences).toEqual([]);
  // Each of the four requests has been both allowed and denied.
  expect(kinds.size).toBe(8);
});

// Where exactly Firestore runs out of expressions is not specified, so here the two may differ, in one direction.
test("a stranger's crowded payload that passes here passes the rules too, and few more do", async () => {
  const value = among<unknown>("text", "text", 1, true, null);
  const values = (most) =>
    fc.nat(most).chain((count) => fc.array(value, { minLength: count, maxLength: count }));
  const crowded = fc.tuple(
    values(18),
    fc.array(fc.oneof(values(20), values(20).map(keyed)), { maxLength: 3 }),
  );
  const contract = contracts.find(({ collection }) => collection === "marketGames");
  const answers = { both: 0, neither: 0, onlyRules: 0, onlyHere: 0 };
  for (const [i, parts] of fc.sample(crowded, { seed: 19, numRuns: 300 }).entries()) {
    const data = { uid: "stranger", type: "join", status: "pending", payload: keyed(parts.flat()) };
    const request = { op: "create", path: `marketGames/crowded/actions/${i}`, data } as const;
    const ours = isAllowed(
      request,
      { uid: "stranger", isAnonymous: true, hasClaim: () => false },
      contract,
      () => undefined,
    );
    const theirs = await rulesAllow("stranger", request);
    answers[ours ? (theirs ? "both" : "onlyHere") : theirs ? "onlyRules" : "neither"]++;
  }
  expect(answers.onlyHere).toBe(0);
  expect(answers.onlyRules).toBeLessThan(Math.min(answers.both, answers.neither) / 4);
});
