import { resultOf } from "roundkeeper/client";
import { simulateFaults, type Workload } from "roundkeeper/testing";
import { expect, test } from "vitest";
import { contract, hand } from "./contract.js";
import * as triggers from "./triggers.js";

const workload: Workload = {
  name: "duel",
  async play(backend, random) {
    const ann = (await backend.phone()).game<typeof contract>("duels");
    const bob = (await backend.phone()).game<typeof contract>("duels", ann.id);
    const { joinCode } = await resultOf(ann.act("create", { rounds: 2, seconds: 60 }));
    await resultOf(bob.act("join", { code: joinCode }));
    for (const round of [1, 2]) {
      const punctual = [ann, bob].filter(() => random.chance(0.8));
      await Promise.all(punctual.map((own) => own.act("pick", { round, hand: random.pick(hand.options) })));
      await ann.root().until(({ results }) => results.length >= round);
    }
    await bob.act("leave", {});
  },
  /** Every pick that was acknowledged shows in its round, once that has ended. */
  violations: (store) =>
    store.find({ collection: "duels" }).flatMap(({ path, data }) =>
      contract.root.schema.parse(data).results.flatMap(({ hands }, i) => {
        const acknowledged = store.find({
          collection: `${path}/actions`,
          where: [
            ["payload.round", "==", i + 1],
            ["status", "==", "applied"],
          ],
        });
        return acknowledged.length === Object.keys(hands).length
          ? []
          : [`round ${i + 1} lost or gained a hand`];
      }),
    ),
};

test("every pick counts once and in its turn, whatever goes wrong", { timeout: 120_000 }, async () => {
  const findings = await simulateFaults(workload, { triggers, runs: 20 });
  expect(findings.violations).toEqual([]);
  expect(findings.neverApplied([contract])).toEqual([]);
});
