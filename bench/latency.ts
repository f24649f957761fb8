import { FieldValue, type Firestore, type Query } from "firebase-admin/firestore";
import { randomUUID } from "node:crypto";
import { firestoreStore } from "../functions/src/runtime/firestoreStore.js";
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

export async function diceLatency(db: Firestore): Promise<Figure> {
  const roll = async (turn: number): Promise<number> => {
    const id = `dice${turn}`;
    const table = db.doc(
      await staged(firestoreStore(db), id, (backend) => tableBeforeDice(backend, id, PLAYERS)),
    );
    // The highest dice flood every house, so every player's document changes.
    const billed = table.collection("playerRounds").where("costPluvialDamage", ">", 0);
    const dice = { pluvialFloodIntensity: 10, fluvialFloodIntensity: 12 };
    return untilHeard(billed, PLAYERS, () => table.collection("groupRounds").doc("1").update(dice));
  };
  const { measured, baseline, ratio } = await compare({ warmUp: 15, measured: 21 }, roll, () =>
    bareTriggers(db, 1),
  );
  return { name: "diceLatencyRatio", value: ratio, from: `${measured} ms over ${baseline} ms` };
}

export async function burst(db: Firestore): Promise<Figure> {
  const shop = async (turn: number): Promise<number> => {
    const id = `burst${turn}`;
    const { path, carts } = await staged(firestoreStore(db), id, (backend) =>
      marketBeforeCarts(backend, id, BURST),
    );
    const actions = db.collection(`${path}/actions`);
    const send = (cart: object): Promise<unknown> =>
      actions.add({ ...cart, status: "pending", createdAt: FieldValue.serverTimestamp() });
    const milliseconds = await untilHeard(actions.where("status", "==", "applied"), BURST, () =>
      Promise.all(carts.map(send)),
    );
    // The emulator is still handing out the events whose work is done. The baseline must not queue behind them.
    await bareTriggers(db, 1);
    return milliseconds;
  };
  const { measured, baseline, ratio } = await compare({ warmUp: 3, measured: 7 }, shop, () =>
    bareTriggers(db, BURST),
  );
  return { name: "burstRatio", value: ratio, from: `${measured} ms over ${baseline} ms` };
}
