import { describe, expect, it } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { resultOf } from "../../../client/receipt.js";
import { scenario2024 } from "../given.js";
import { verdictOf } from "../room.js";

describe("a stored scenario", () => {
  it("comes back as it went in, and opens a table", async () => {
    const host = await new MemoryBackend().phone("host");
    const stored = host.floodScenario();
    await resultOf(stored.act("create", { scenario: scenario2024 }));
    const { name, scenario } = (await stored.root().get())!;
    expect([name, scenario]).toEqual(["wherewemove-2024", scenario2024]);
    expect(await verdictOf(host.floodTable().act("create", { name, scenario }))).toBe("applied");
    expect(await verdictOf(stored.act("create", { scenario }))).toBe("already-exists");
  });

  it("is checked first", async () => {
    const stored = (await new MemoryBackend().phone("host")).floodScenario();
    const houses = [scenario2024.houses[0]!, scenario2024.houses[0]!];
    expect(await stored.act("create", { scenario: { ...scenario2024, houses } })).toMatchObject({
      refusal: {
        code: "bad-scenario",
        message: expect.stringContaining('houses[1].code: "D01" is a duplicate'),
      },
    });
    await expect(stored.root().get()).rejects.toThrow("no access");
  });

  it("is shared by its code, and stays with a colleague when its author leaves", async () => {
    const backend = new MemoryBackend();
    const [author, colleague] = [await backend.phone("host"), await backend.phone("host")];
    const stored = author.floodScenario();
    const { shareCode } = await resultOf(stored.act("create", { scenario: scenario2024 }));
    expect(await verdictOf(colleague.floodScenario(stored.id).act("join", { code: "WRONG" }))).toBe(
      "wrong-code",
    );
    await resultOf(colleague.join(shareCode));
    await resultOf(stored.act("leave", {}));
    expect(await colleague.floodScenario(stored.id).root().get()).toMatchObject({ hosts: [colleague.uid] });
  });
});
