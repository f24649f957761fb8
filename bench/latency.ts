import { FieldValue, type DocumentReference, type Firestore, type Query } from "firebase-admin/firestore";
import { randomUUID } from "node:crypto";
import { required } from "../functions/src/core/index.js";
import { firestoreStore } from "../functions/src/runtime/index.js";
import { compare, millisecondsOf, type Figure } from "./figure.js";
import { marketBeforeCarts, staged, tableBeforeDice } from "./setUp.js";

const PLAYERS = 8;
const BURST = 30;

/** From a write until a listener, attached beforehand, has heard of `count` matching documents. */
async function untilHeard(query: Query, count: number, write: () => Promise<unknown>): Promise<number> {
  let [attached, heard] = [(): void => undefined, (): void => undefined];
  const listening = new Promise<void>((resolve) => (attached = resolve));
  const complete = new Promise<void>((resolve) => (heard = resolve));
  const stop = query.onSnapshot(({ size }) => (size < count ? attached() : heard()));
  await listening;
  const milliseconds = await millisecondsOf(() => Promise.all([write(), complete]));
  stop();
  return milliseconds;
}

function bareTriggers(db: Firestore, count: number): Promise<number> {
  const run = db.doc(`bench/${randomUUID()}`);
  const ping = (): Promise<unknown> => run.collection("pings").add({ sent: true });
  return untilHeard(run.collection("pongs"), count, () => Promise.all(Array.from({ length: count }, ping)));
}

/** The emulator hands out events in turn, so this waits out those left over, which must not delay the next sample. */
const leftoverEvents = (db: Firestore): Promise<number> => bareTriggers(db, 1);

export async function diceLatency(db: Firestore): Promise<Figure> {
  const turns = { warmUp: 40, measured: 41 };
  const tables: DocumentReference[] = [];
  while (tables.length < turns.warmUp + turns.measured) {
    const id = `dice${tables.length}`;
    tables.push(
      db.doc(await staged(firestoreStore(db), id, (backend) => tableBeforeDice(backend, id, PLAYERS))),
    );
  }
  await leftoverEvents(db);

  const roll = async (turn: number): Promise<number> => {
    const table = required(tables[turn], "table");
    // The highest dice flood every house, so every player's and every house's document changes.
    const billed = table.collection("playerRounds").where("costPluvialDamage", ">", 0);
    const dice = { pluvialFloodIntensity: 10, fluvialFloodIntensity: 12 };
    const milliseconds = await untilHeard(billed, PLAYERS, () =>
      table.collection("groupRounds").doc("1").update(dice),
    );
    await leftoverEvents(db);
    return milliseconds;
  };
  const { measured, baseline, ratio } = await compare(turns, roll, () => bareTriggers(db, 1));
  return { name: "diceLatencyRatio", value: ratio, from: `${measured} ms over ${baseline} ms` };
}

/** From the carts' writes until the last receipt. Each burst after the first follows at once on the one before. */
async function bursts(db: Firestore, id: string, count: number): Promise<number> {
  const { path, carts } = await staged(firestoreStore(db), id, (backend) =>
    marketBeforeCarts(backend, id, BURST),
  );
  const actions = db.collection(`${path}/actions`);
  const send = (cart: object): Promise<unknown> =>
    actions.add({ ...cart, status: "pending", createdAt: FieldValue.serverTimestamp() });
  let milliseconds = 0;
  for (let burst = 1; burst <= count; burst++) {
    milliseconds = await untilHeard(actions.where("status", "==", "applied"), burst * BURST, () =>
      Promise.all(carts.map(send)),
    );
  }
  await leftoverEvents(db);
  return milliseconds;
}

export async function burst(db: Firestore, name: string, count: number): Promise<Figure> {
  const { measured, baseline, ratio } = await compare(
    { warmUp: 3, measured: 7 },
    (turn) => bursts(db, `${name}${turn}`, count),
    () => bareTriggers(db, BURST),
  );
  return { name, value: ratio, from: `${measured} ms over ${baseline} ms` };
}
