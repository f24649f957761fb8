// An app in another language has only contract/ to go by. So does this test: no client, and no server types.
import { doc, getDoc, onSnapshot, serverTimestamp, setDoc, Timestamp, updateDoc } from "firebase/firestore";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { emulatorBackend } from "../support/backend.js";

const definitionsIn = (name) =>
  JSON.parse(readFileSync(new URL(`../../contract/${name}.schema.json`, import.meta.url), "utf8")).$defs;
const SCHEMAS = { ...definitionsIn("common"), ...definitionsIn("marketGames") };

function fitting(definition, data): any {
  const withDates = function (this: any, key, value) {
    return this[key] instanceof Timestamp ? this[key].toDate().toISOString() : value;
  };
  z.fromJSONSchema(SCHEMAS[definition]).parse(JSON.parse(JSON.stringify(data, withDates)));
  return data;
}

/** Listens before it writes: the emulator can lose a change that lands while a listener starts. */
function answerTo({ firestore }, path, write, isAnswered) {
  return new Promise<any>((resolve, reject) => {
    let written;
    const stop = onSnapshot(
      doc(firestore, path),
      { includeMetadataChanges: true },
      (now) => {
        if (now.metadata.fromCache) return;
        written ??= write(now.ref);
        written.catch(reject);
        if (!now.exists() || !isAnswered(now.data())) return;
        stop();
        resolve(written.then(() => now.data()));
      },
      reject,
    );
  });
}

async function send(user, game, type, payload, id: string = randomUUID()) {
  const action = { uid: user.uid, type, payload: fitting(`${type}Payload`, payload), status: "pending" };
  const write = (document) => setDoc(document, { ...action, createdAt: serverTimestamp() });
  const isSettled = ({ status }) => status !== "pending";
  return fitting("receipt", await answerTo(user, `${game}/actions/${id}`, write, isSettled));
}

test("a round of the market is played with plain Firestore writes", async () => {
  const phones = await (await emulatorBackend()).target.phones();
  const [host, producer, consumer] = await Promise.all([
    phones.connection("host"),
    phones.connection(),
    phones.connection(),
  ]);
  const game = `marketGames/${randomUUID()}`;
  const read = async (user, path) => (await getDoc(doc(user.firestore, path))).data();
  const advance = async (name) => {
    const write = (document) => updateDoc(document, { stage: { name, round: 1 } });
    fitting("root", await answerTo(host, game, write, ({ openStage }) => openStage.name === name));
  };

  const created = await send(host, game, "create", { hostPaced: true, producers: [{}], consumers: [{}] });
  const code = fitting("createResult", created.result).joinCode;
  const { collection, id } = fitting("joinCode", await read(consumer, `joinCodes/${code}`));
  expect(`${collection}/${id}`).toBe(game);
  await send(producer, game, "join", { code, role: "producer" });
  await send(consumer, game, "join", { code, role: "consumer" });
  const { seat } = fitting("membersDocument", await read(consumer, `${game}/members/${consumer.uid}`));

  await advance("ProducerChoice");
  await send(producer, game, "offer", { round: 1, quality: "low", warrant: true });
  await advance("ConsumerChoice");
  const [{ brandId }] = fitting("listingsDocument", await read(consumer, `${game}/listings/1`)).listings;
  const cart = () => send(consumer, game, "cart", { round: 1, brandIds: [brandId] }, "one-id-for-one-move");
  expect(await cart()).toMatchObject({ status: "applied" });
  await expect(cart()).rejects.toMatchObject({ code: "permission-denied" });
  await advance("Feedback");
  await send(consumer, game, "feedback", { round: 1, items: [{ brandId, challenge: true }] });
  await advance("Results");

  const round = fitting("consumerRoundsDocument", await read(consumer, `${game}/consumerRounds/1_${seat}`));
  expect(round).toMatchObject({ score: 3, purchases: [{ quality: "low", outcome: "Challenge Lost" }] });
});
