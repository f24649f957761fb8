import { MemoryBackend, type Backend } from "../../testing/index.js";
import type { TableHandle } from "../../cli/flood/play/movers.js";
import { resultOf, type Receipt } from "../../client/receipt.js";
import type { Scenario } from "../../functions/src/flood/index.js";
import type { Step } from "../../functions/src/flood/table/state.js";
import { scenarioWith } from "./given.js";

/** "applied", or the code of the refusal. */
export async function verdictOf(receipt: Promise<Receipt>) {
  const settled = await receipt;
  return settled.status === "applied" ? "applied" : settled.refusal.code;
}

/** Each player has an income of 130,000, and a phone. They start with 105,000 once round 1 has opened. */
export async function openTableOn<B extends Backend>(backend: B, scenario: Scenario, seats: string[]) {
  const host = await backend.phone("host");
  const table = host.floodTable();
  const players = seats.map((seat) => ({ seat, welfareType: "income-130k" }));
  const { joinCode } = await resultOf(table.act("create", { name: "Table", scenario, players }));
  const desk = async () => (await table.view("desk", "current").get())!;
  const group = async () => (await table.root().get())!;
  const phones = await Promise.all(
    (await desk()).seats.map(async ({ rejoinCode }) => {
      const phone = await backend.phone();
      await resultOf(phone.join(rejoinCode));
      return phone.floodTable(table.id);
    }),
  );
  const [ann, bob] = phones as [TableHandle, TableHandle];
  const round = async () => (await group()).round;
  return {
    ...{ backend, host, table, joinCode, ann, bob, desk, group },
    goTo: async (step: Step) => resultOf(table.act("goToStep", { round: await round(), step })),
    give: async (seat: string, house: string) =>
      resultOf(table.act("buy", { round: await round(), seat, house })),
    install: async (seat: string, ...measures: string[]) =>
      resultOf(table.act("buyMeasures", { round: await round(), seat, measures })),
    roll: async (pluvial: number, fluvial: number) =>
      resultOf(table.roll(await round(), { pluvial, fluvial })),
    next: async () => resultOf(table.act("nextRound", { round: await round() })),
    approveAll: async () => {
      for (const { id } of (await desk()).requests)
        await resultOf(table.act("approve", { round: await round(), request: id }));
    },
    playerRound: async (seat: string, number?: number) =>
      (await table.view("playerRounds", `${number ?? (await round())}_${seat}`).get())!,
    house: async (code: string) => (await table.view("houseGroups", code).get())!,
  };
}

export const openTable = (scenario = scenarioWith(), seats = ["ann", "bob"]) =>
  openTableOn(new MemoryBackend(), scenario, seats);

export type Room = Awaited<ReturnType<typeof openTable>>;

/** Every document that the table's play shows in, by path. */
export function viewsOf({ backend, table }: Room) {
  const collections = ["groupRounds", "houseGroups", "playerRounds", "houseRounds", "houseRisks"];
  const docs = collections.flatMap((name) => backend.store.find({ collection: `${table.path}/${name}` }));
  return Object.fromEntries(docs.map(({ path, data }) => [path.slice(table.path.length + 1), data]));
}
