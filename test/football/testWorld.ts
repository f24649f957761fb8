// A world on the real handlers and the in-memory store.
import { expect } from "vitest";
import { resultOf } from "../../client/receipt.js";
import { MemoryBackend } from "../../testing/index.js";
import { footballCommands } from "../../cli/football/commands.js";
import { WorldDriver, type Chairman } from "../../cli/football/driver.js";
import { footballViolations } from "../faults/games/footballInvariants.js";
import { brokenGuarantees } from "../../testing/faults/guarantees.js";
import type { Club } from "../../functions/src/football/club/club.js";
import { clubUnit } from "../../functions/src/football/clubUnit/unit.js";
import { decodeState, transact } from "../../functions/src/runtime/index.js";
import { KIT } from "./clubs.js";

/** For scenes that need round fees between people. */
export const ANY_FEE = { offers: { feeBand: null } };

export const NO_NPC_BIDS = { npc: { searchChance: 0 } };

/** A season of a few weeks, with a window in the first three. */
export const shortSeason = (weeksPerSeason: number) => ({
  weeksPerSeason,
  windows: [{ firstWeek: 1, activity: [1, 1, 1] }],
});

/** Without a league unless the plan has one, since that takes twenty clubs. */
export async function testWorld(plan: any = {}, backend = new MemoryBackend()) {
  const settings = { league: false, ...plan.settings };
  const driver = await WorldDriver.create(
    backend,
    { name: "Test", npcClubs: 2, seed: "test", ...plan, settings },
    "w",
  );
  const { store } = backend;
  const statePath = (clubId: string) => `${driver.path}/clubs/${clubId}/state/current`;
  const club = (clubId: string): Club => decodeState(clubUnit.format, store.peek(statePath(clubId))!);
  const docs = (name: string, seat?: string): any[] =>
    store
      .find({ collection: `${driver.path}/${name}`, where: seat ? [["seat", "==", seat]] : [] })
      .map(({ data }) => data);
  return {
    backend,
    driver,
    store,
    statePath,
    club,
    docs,
    operator: driver.operator,
    doc: (path: string): any => store.peek(`${driver.path}/${path}`)?.data,
    inbox: (clubId: string) =>
      docs("messages", clubId)
        .sort((a, b) => a.number - b.number)
        .map(({ text }) => text),
    found: (name: string) => driver.found({ name, kit: KIT, nation: "England" }),
    newPhone: async () => (await backend.phone()).footballWorld("w"),
    bid: async ({ phone }: Chairman, playerId: string, amount: number) =>
      (await resultOf(phone.act("bid", { playerId, amount }))).offerId,

    /** Sets a scene behind the log's back, so `expectSound` no longer holds afterwards. */
    arrange: (clubId: string, changes: Partial<Club>) =>
      transact(backend.env, async (tx) => {
        const stored = await tx.load(clubUnit, `${driver.path}/clubs/${clubId}`);
        tx.save(stored, { ...stored.state!, ...changes }, []);
      }),

    /** Sends actions, and only then runs their handlers, all at once. */
    async race(...sends: (() => Promise<any>)[]) {
      let receipts: Promise<any>[] = [];
      const events = await backend.holdEvents(() => void (receipts = sends.map((send) => send())));
      expect(events).toHaveLength(sends.length);
      await Promise.all(events.map((event) => backend.deliver(event)));
      return Promise.all(receipts);
    },

    /** Nothing is pending, every log replays to its state and views, and football's laws hold. */
    async expectSound() {
      await backend.idle();
      expect([
        ...(await brokenGuarantees(store, footballCommands.units)),
        ...(await footballViolations(store)),
      ]).toEqual([]);
    },
  };
}

export const codeOf = (receipt) => receipt.refusal?.code ?? receipt.status;
