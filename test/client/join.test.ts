import { expect, test } from "vitest";
import { resultOf } from "../../client/index.js";
import { MemoryBackend } from "../../testing/index.js";
import { scenario2025 } from "../flood/given.js";

async function openWorkshop() {
  const backend = new MemoryBackend();
  const workshop = (await backend.phone("host")).floodWorkshop();
  const created = await resultOf(
    workshop.act("create", { name: "Day", scenario: scenario2025, tables: [{}] }),
  );
  return { backend, workshop, ...created };
}

test("a workshop's code seats a player at a table, and at the same one when it is entered again", async () => {
  const { backend, workshop, playerCode, tables } = await openWorkshop();
  const client = await backend.phone();

  const place = await resultOf(client.join(playerCode.toLowerCase(), { name: "Sam" }));
  const table = client.floodTable(place.id);
  const { seat } = await table.view("members", client.uid).until();

  expect(place).toMatchObject({
    collection: "floodGroups",
    id: tables[0]!.groupId,
    workshopId: workshop.id,
    joined: { role: "player", seat, table: tables[0] },
  });
  expect(await table.view("playerRounds", `1_${seat}`).get()).toMatchObject({ name: "Sam" });
  expect(await resultOf(client.join(playerCode))).toEqual(place);
});

test("a workshop's code for hosts leads to the workshop itself", async () => {
  const { backend, workshop, hostCode } = await openWorkshop();
  expect(await resultOf((await backend.phone("host")).join(hostCode))).toMatchObject({
    collection: "floodWorkshops",
    id: workshop.id,
    joined: { role: "host" },
  });
});

test.each(["", "NOSUCHCODE", "a/b"])("the code %j is refused", async (code) => {
  const client = await new MemoryBackend().phone();
  expect(await client.join(code)).toMatchObject({ status: "refused", refusal: { code: "wrong-code" } });
});
