import {
  Bytes,
  collection,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  serverTimestamp,
  setDoc,
  updateDoc,
} from "firebase/firestore";
import { beforeAll, describe, expect, test } from "vitest";
import { contracts } from "../../../cli/games.js";
import {
  isAllowed,
  MEMBERS,
  seatEveryone,
  SIGNED_IN,
  signedIn,
  store,
  users,
  whoCan,
} from "./rulesEnvironment.js";

const action = (uid, type, changes = {}) => ({
  uid,
  type,
  payload: {},
  status: "pending",
  createdAt: serverTimestamp(),
  ...changes,
});

const fields = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`field${i}`, "value"]));

beforeAll(() => Promise.all(contracts.map(({ collection: games }) => seatEveryone(games))));

describe.each(contracts)("actions in $collection", ({ collection: games, actions }) => {
  const path = (id) => `${games}/g/actions/${id}`;
  const whoSends = (type) =>
    whoCan((db, user) => setDoc(doc(db, path(`${type}-${user}`)), action(user, type)));

  test("members move, and only a user with the claim creates", async () => {
    expect(await whoSends("move")).toEqual(MEMBERS);
    expect(await whoSends("create")).toEqual(["host", "otherHost"]);
    const otherClaim = signedIn("u", games === "footballWorlds" ? { host: true } : { operator: true });
    expect(await isAllowed(setDoc(doc(otherClaim, path("c")), action("u", "create")))).toBe(false);
  });

  test.each(["join", "foundClub"])("%s is open to anyone signed in, where the game has it", async (type) => {
    expect(await whoSends(type)).toEqual(actions[type]?.by === "anyone" ? SIGNED_IN : MEMBERS);
  });

  test.each([
    ["as another", "a1", { uid: "neighbour" }],
    ["as the server", "a2", { uid: "@server" }],
    ["with a date of one's own", "a3", { createdAt: new Date(0) }],
    ["already applied", "a4", { status: "applied" }],
    ["with a result", "a5", { result: { money: 1 } }],
    ["with a type that is not text", "a6", { type: 7 }],
    ["under an id like the server's", "a.1", {}],
    ["under a very long id", "a".repeat(65), {}],
  ])("none is sent %s", async (_, id, changes) => {
    expect(await isAllowed(setDoc(doc(users.owner, path(id)), action("owner", "move", changes)))).toBe(false);
  });

  test("one that is sent cannot be sent again, changed or deleted, and only its sender and the host read it", async () => {
    await setDoc(doc(users.owner, path("sent")), action("owner", "move"));
    expect(await whoCan((db, user) => setDoc(doc(db, path("sent")), action(user, "move")))).toEqual([]);
    expect(await whoCan((db) => updateDoc(doc(db, path("sent")), { status: "applied" }))).toEqual([]);
    expect(await whoCan((db) => deleteDoc(doc(db, path("sent"))))).toEqual([]);
    expect(await whoCan((db) => getDoc(doc(db, path("sent"))))).toEqual(["host", "owner"]);
    expect(await whoCan((db) => getDocs(collection(db, `${games}/g/actions`)))).toEqual(["host"]);
  });
});

test("only a table's own facilitator rolls its dice, and writes nothing else beside them", async () => {
  const dice = { pluvialFloodIntensity: 3, fluvialFloodIntensity: 8 };
  const roll = (round, data) =>
    whoCan((db) => setDoc(doc(db, `floodGroups/g/groupRounds/${round}`), data, { merge: true }));
  await store({ "floodGroups/g/groupRounds/1": { appliedDice: null } });
  expect(await roll(1, dice)).toEqual(["host"]);
  expect(await roll(2, dice)).toEqual(["host"]);
  expect(await roll(1, { ...dice, appliedDice: { pluvial: 3, fluvial: 8 } })).toEqual([]);
  expect(await roll("first", dice)).toEqual([]);
});

test("only a market's own host advances its stage, and writes nothing else beside it", async () => {
  const stage = { name: "ConsumerChoice", round: 1 };
  const advance = (data) => whoCan((db) => updateDoc(doc(db, "marketGames/g"), data));
  expect(await advance({ stage })).toEqual(["host"]);
  expect(await advance({ stage, openStage: stage })).toEqual([]);
});

describe("what someone who is no member writes", () => {
  const path = (id) => `marketExperiments/g/actions/${id}`;

  test.each([
    ["bytes", { code: Bytes.fromUint8Array(new Uint8Array(1000)) }],
    ["a long list", { code: Array(5000).fill(true) }],
    ["a long text", { code: "x".repeat(1001) }],
    ["a long name for a field", { ["x".repeat(1001)]: 1 }],
    ["a long text in a map", { kit: { primary: "x".repeat(1001) } }],
    ["a third level", { a: { b: { c: 1 } } }],
    ["many fields", fields(25)],
    ["no map", "code"],
  ])("a stranger's join is denied with %s", async (_, payload) => {
    const sent = setDoc(doc(users.otherPlayer, path("large")), action("otherPlayer", "join", { payload }));
    expect(await isAllowed(sent)).toBe(false);
  });

  test("a stranger's join may hold a name, an id and twenty parameters", async () => {
    const payload = {
      code: "K7QM2XPD",
      name: "é".repeat(1000),
      id: 7,
      agreed: true,
      no: null,
      parameters: fields(20),
    };
    const sent = setDoc(doc(users.otherPlayer, path("usual")), action("otherPlayer", "join", { payload }));
    expect(await isAllowed(sent)).toBe(true);
  });
});
