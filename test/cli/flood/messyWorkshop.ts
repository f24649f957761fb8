import { parse } from "csv-parse/sync";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Backend } from "../../../testing/index.js";
import { resultOf } from "../../../client/receipt.js";
import { playerResultSchema } from "../../../functions/src/flood/settlement/settle.js";
import { allDocs, type Store } from "../../../functions/src/runtime/index.js";
import { seedJson } from "./scratch.js";

export const csvIn = (folder: string, name: string) =>
  parse<Record<string, string>>(readFileSync(join(folder, `${name}.csv`)), { columns: true });

const byKey = (rows: any[]) =>
  Object.fromEntries(rows.map((row) => [`${row.table} ${row.round} ${row.seat ?? row.code}`, row]));

/** What `play --json` printed, in a form that does not depend on the order of its rows. */
export const keyedResults = ({ playerRounds, houseRounds }: any) => ({
  players: byKey(playerRounds),
  houses: byKey(houseRounds),
});

/** The rolled rounds as the phones saw them, from the stored views. */
export async function resultsSeen(store: Store, tables: readonly { groupId: string; name: string }[]) {
  const seen = { playerRounds: [] as any[], houseRounds: [] as any[] };
  for (const { groupId, name: table } of tables) {
    const views = (name: string) => allDocs(store, { collection: `floodGroups/${groupId}/${name}` });
    const rolled = (await views("groupRounds"))
      .filter(({ data }) => data.appliedDice)
      .map(({ id }) => Number(id));
    const players = (await views("playerRounds")).map(({ data }) => ({
      table,
      ...playerResultSchema.parse(data),
    }));
    seen.playerRounds.push(...players.filter(({ round }) => rolled.includes(round)));
    for (const { id, data } of (await views("houseRounds")).filter(({ id }) => rolled.includes(Number(id)))) {
      for (const { code, damageReduction, marketValue, consumedMeasures } of data.houses as any[]) {
        seen.houseRounds.push({
          table,
          round: Number(id),
          code,
          damageReduction,
          marketValue,
          consumedMeasures,
        });
      }
    }
  }
  return keyedResults(seen);
}

/**
 * A workshop as a room plays it. At "North": a late basket, corrected dice, a changed answer, a move, a latecomer
 * after the roll, and a third round left without dice. "South" ends early, and nobody comes to "Spare".
 */
export async function playMessyWorkshop(backend: Backend) {
  const scenario = seedJson("scenario-2025.json");
  scenario.news.push(...seedJson("scenario-2024.json").news.slice(0, 1));
  scenario.questions.push({ id: "why", text: "Why here?", type: "text" });
  scenario.houses.find(({ code }: any) => code === "D02").initialMeasures = [
    "sandbags",
    "sandbags",
    "self-activating-wall",
  ];
  const host = await backend.phone("host");
  const workshop = host.floodWorkshop();
  const wanted = [{ name: "North" }, { name: "South" }, { name: "Spare" }];
  const { tables } = await resultOf(workshop.act("create", { name: "Delft", scenario, tables: wanted }));
  const [north, south] = tables.map(({ groupId }) => host.floodTable(groupId)) as [
    ReturnType<typeof host.floodTable>,
    ReturnType<typeof host.floodTable>,
  ];
  await Promise.all(tables.map(({ groupId }) => host.floodTable(groupId).view("members", host.uid).until()));

  const desk = (...args: Parameters<typeof north.act>) => resultOf(north.act(...args));
  async function arrive(name: string, round: number, welfareType: string) {
    const { rejoinCode } = await resultOf(north.act("seatPlayer", { round, welfareType }));
    const phone = await backend.phone();
    await resultOf(phone.join(rejoinCode, { name }));
    const table = phone.floodTable(north.id);
    return (...args: Parameters<typeof north.act>) => resultOf(table.act(...args));
  }
  let requests = 0;
  const approve = (round: number, price?: number) =>
    desk("approve", { round, request: ++requests, ...(price && { price }) });

  const ada = await arrive("=SUM(A1)", 1, "income-60k");
  const bo = await arrive("Bo", 1, "income-190k");
  await desk("goToStep", { round: 1, step: "buying" });
  await ada("buy", { round: 1, house: "U09" });
  await approve(1, 65_000);
  await bo("buy", { round: 1, house: "D01" });
  await approve(1);
  await desk("goToStep", { round: 1, step: "measures" });
  await bo("buyMeasures", { round: 1, measures: ["sandbags", "flood-insurance"] });
  await desk("goToStep", { round: 1, step: "survey" });
  await ada("buyMeasures", { round: 1, measures: ["sandbags"] });
  await approve(1);
  await ada("answer", { round: 1, answers: [{ question: "own-risk", value: 2 }] });
  await ada("answer", {
    round: 1,
    answers: [
      { question: "own-risk", value: 4 },
      { question: "why", value: '-1+1; "cheap",\nno?' },
    ],
  });
  await resultOf(north.roll(1, { pluvial: 1, fluvial: 12 }));
  await resultOf(north.roll(1, { pluvial: 7, fluvial: 9 }));
  await desk("nextRound", { round: 1 });

  await desk("goToStep", { round: 2, step: "buying" });
  await desk("goToStep", { round: 2, step: "selling" });
  await bo("sell", { round: 2 });
  await approve(2);
  const cy = await arrive("Cy", 2, "income-130k");
  await resultOf(north.roll(2, { pluvial: 3, fluvial: 10 }));
  await cy("buy", { round: 2, house: "D01", price: 210_000 });
  await approve(2);
  await desk("nextRound", { round: 2 });
  await arrive("Di", 3, "income-90k");

  await resultOf((await backend.phone()).join(tables[1]!.joinCode, { name: "Ed" }));
  await resultOf(south.act("buy", { round: 1, seat: "t2p1", house: "U10" }));
  await resultOf(south.roll(1, { pluvial: 10, fluvial: 12 }));
  await resultOf(south.act("endGame", { round: 1 }));
  return { path: workshop.path, tables };
}
