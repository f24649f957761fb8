import {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  query,
  setDoc,
  where,
} from "firebase/firestore";
import { beforeAll, describe, expect, test } from "vitest";
import { contracts } from "../../../cli/games.js";
import { MEMBERS, seatEveryone, SIGNED_IN, store, whoCan } from "./rulesEnvironment.js";

const READERS = {
  "signed-in": SIGNED_IN,
  members: MEMBERS,
  owner: ["host", "owner"],
  self: ["host"],
  "by-id": SIGNED_IN,
  hosts: ["host"],
};

const whoGets = (path) => whoCan((db) => getDoc(doc(db, path)));
const whoLists = (path, ...filters) => whoCan((db) => getDocs(query(collection(db, path), ...filters)));
const whoWrites = (path) => whoCan((db) => setDoc(doc(db, path), { money: 1_000_000 }, { merge: true }));

describe.each(contracts)("$collection", ({ collection: games, root, views }) => {
  const game = `${games}/g`;
  beforeAll(() => seatEveryone(games));

  test(`its own document is for ${root.audience}, and nobody writes it`, async () => {
    expect(await whoGets(game)).toEqual(READERS[root.audience]);
    expect(await whoLists(games)).toEqual(root.audience === "signed-in" ? SIGNED_IN : []);
    expect(await whoWrites(game)).toEqual([]);
    expect(await whoWrites(`${games}/new`)).toEqual([]);
    expect(await whoCan((db) => deleteDoc(doc(db, game)))).toEqual([]);
  });

  test("a host lists their own games", async () => {
    const anyway = root.audience === "signed-in" ? SIGNED_IN : undefined;
    expect(await whoLists(games, where("hosts", "array-contains", "host"))).toEqual(anyway ?? ["host"]);
    expect(await whoLists(games, where("hosts", "array-contains", "formerHost"))).toEqual(anyway ?? []);
  });

  test("a user reads their own membership, also before joining, and cannot write it", async () => {
    expect(await whoGets(`${game}/members/owner`)).toEqual(["host", "owner"]);
    expect(await whoCan((db, user) => getDoc(doc(db, `${game}/members/${user}`)))).toEqual(SIGNED_IN);
    expect(await whoLists(`${game}/members`)).toEqual(["host"]);
    expect(await whoCan((db, user) => setDoc(doc(db, `${game}/members/${user}`), { role: "host" }))).toEqual(
      [],
    );
  });

  const others = Object.entries(views).filter(([name]) => name !== "members");
  test.each(others)(
    "%s is read by its audience alone, and written by nobody",
    async (name, { id, audience }) => {
      const path = `${game}/${name}/${id.replace("{seat}", "a").replace(/\{\w+\}/g, "1")}`;
      expect(await whoGets(path), "before it exists").toEqual(READERS[audience]);
      expect(await whoWrites(path)).toEqual([]);
      await store({ [path]: { seat: "a" } });
      expect(await whoGets(path)).toEqual(READERS[audience]);
      expect(await whoLists(`${game}/${name}`)).toEqual(
        READERS[["owner", "by-id"].includes(audience) ? "hosts" : audience],
      );
      expect(await whoLists(`${game}/${name}`, where("seat", "==", "a"))).toEqual(
        READERS[audience === "by-id" ? "hosts" : audience],
      );
      expect(await whoWrites(path)).toEqual([]);
      expect(await whoCan((db) => deleteDoc(doc(db, path)))).toEqual([]);
    },
  );

  test.each(["state/current", "log/1", "jobs/1", "clubs/a/state/current", "clubs/a/log/1", "unknown/1"])(
    "%s, which may hold a seed or a hidden choice, is closed to all",
    async (rest) => {
      await store({ [`${game}/${rest}`]: { seat: "a" } });
      expect(await whoGets(`${game}/${rest}`)).toEqual([]);
      expect(await whoLists(`${game}/${rest.replace(/\/\w+$/, "")}`, where("seat", "==", "a"))).toEqual([]);
      expect(await whoWrites(`${game}/${rest}`)).toEqual([]);
    },
  );
});

test("a join code can be looked up, but not listed or written", async () => {
  await store({ "joinCodes/ABC": { collection: "floodGroups", id: "g" } });
  expect(await whoGets("joinCodes/ABC")).toEqual(SIGNED_IN);
  expect(await whoLists("joinCodes")).toEqual([]);
  expect(await whoWrites("joinCodes/MINE")).toEqual([]);
});

test.each(["state", "log", "actions", "members", "playerRounds", "players"])(
  "nobody reads %s across games",
  async (name) => expect(await whoCan((db) => getDocs(collectionGroup(db, name)))).toEqual([]),
);
