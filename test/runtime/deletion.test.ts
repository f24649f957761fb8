import { expect, test, vi } from "vitest";
import { ok } from "../../functions/src/core/index.js";
import { openTally, tally, type tallyContract } from "../support/tally.js";

const left = (backend) =>
  backend.store
    .everything()
    .filter(({ path }) => !path.startsWith("roundkeeperUpgrades/"))
    .map(({ data }) => `${data.type} ${data.status}`);

test("only a host deletes a game, and only that receipt stays", async () => {
  const { backend, host, player } = await openTally();
  await player.act("add", { amount: 1 });
  expect(await player.delete()).toMatchObject({ refusal: { code: "not-allowed" } });
  expect(await host.delete()).toMatchObject({ status: "applied" });
  await backend.idle();
  expect(left(backend)).toEqual(["delete applied"]);
  expect(await player.act("add", { amount: 1 })).toMatchObject({ refusal: { code: "no-such-game" } });
});

test("its codes and the units that it owns go too, and a crash halfway is made up for", async () => {
  const { backend, host, deploy } = await openTally();
  await (await backend.phone("host")).game<typeof tallyContract>("tallies", "owned").act("create", {});
  await backend.store.commit([
    { op: "set", path: "joinCodes/OWNED", data: { collection: "tallies", id: "owned" } },
  ]);
  deploy({ ...tally, onDelete: () => ok({ units: ["tallies/owned"] }) });
  const [event] = await backend.holdEvents(() => void host.delete());
  vi.spyOn(backend.store, "purge").mockRejectedValueOnce(new Error("unavailable"));
  await backend.deliver(event!);
  expect(left(backend)).toContain("delete pending");
  await backend.fire("sweep");
  expect(left(backend)).toEqual(["delete applied"]);
});

test("a halted game can be deleted, and a running one retried to no effect", async () => {
  const { backend, host, player, read, writeRound } = await openTally();
  expect(await host.retry()).toMatchObject({ status: "applied" });
  await player.act("add", { amount: 13 });
  await writeRound(2);
  await backend.idle();
  expect(read().halted).toBeDefined();
  expect(await host.delete()).toMatchObject({ status: "applied" });
});
