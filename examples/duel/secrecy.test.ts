import { PermissionDenied, resultOf } from "roundkeeper/client";
import { MemoryBackend } from "roundkeeper/testing";
import { expect, test } from "vitest";
import type { contract } from "./contract.js";
import * as triggers from "./triggers.js";

/** A duel of one round, in which Ann has picked and Bob has not. */
async function afterAnnPicks(hand: "rock" | "paper") {
  const backend = new MemoryBackend({ triggers });
  const [annsPhone, bobsPhone] = [await backend.phone(), await backend.phone()];
  const ann = annsPhone.game<typeof contract>("duels");
  const bob = bobsPhone.game<typeof contract>("duels", ann.id);
  const { joinCode } = await resultOf(ann.act("create", { rounds: 1, seconds: 30 }));
  await resultOf(bobsPhone.join(joinCode));
  await resultOf(ann.act("pick", { round: 1, hand }));
  return { backend, ann, bob, bobsPhone };
}

test("only its owner can read a hand", async () => {
  const { ann, bob } = await afterAnnPicks("rock");
  expect(await ann.view("hands", "p1").get()).toEqual({ seat: "p1", hand: "rock" });
  await expect(bob.view("hands", "p1").get()).rejects.toThrow(PermissionDenied);
});

test("nothing that Bob can read depends on Ann's hand", async () => {
  const [rock, paper] = [await afterAnnPicks("rock"), await afterAnnPicks("paper")];
  const seen = await rock.backend.readableBy(rock.bobsPhone.uid);
  expect(Object.keys(seen)).toContain(rock.bob.path);
  expect(await paper.backend.readableBy(paper.bobsPhone.uid)).toEqual(seen);
});

test("the deadline shows the hands, and the player who missed it loses", async () => {
  const { backend, bob } = await afterAnnPicks("rock");
  backend.advance(30_000);
  await backend.idle();
  expect((await bob.root().get())?.results).toEqual([{ hands: { p1: "rock" }, winner: "p1" }]);
  expect(await bob.act("pick", { round: 1, hand: "paper" })).toMatchObject({
    refusal: { code: "wrong-round" },
  });
});
