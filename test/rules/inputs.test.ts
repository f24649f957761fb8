import {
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
import { contracts } from "../../cli/games.js";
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
    expect(await whoSends(type)).toEqual(type in actions ? SIGNED_IN : MEMBERS);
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
