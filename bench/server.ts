// Roundkeeper's own server, as the built command, on a data folder. The phones run in this process, on loopback.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { max, median } from "simple-statistics";
import { serverOn } from "../cli/backend/locate.js";
import { backendOn } from "../cli/backend/target.js";
import { readScenario } from "../cli/flood/scenarioSource.js";
import { packageFile } from "../cli/packageFiles.js";
import {
  connectToServer,
  resultOf,
  type Client,
  type MarketGameContract,
  type Receipt,
} from "../client/server/index.js";
import { startProcess, type ServerProcess } from "./serverProcess.js";
import { required } from "../functions/src/core/index.js";
import { DataFolder } from "../server/index.js";
import { millisecondsOf, rounded, times, type Figure } from "./figure.js";

const PHONES = 500;
const AT_A_TABLE = 20;
const STARTS = 5;

const residentMiB = ({ child }: ServerProcess): number =>
  Math.round(
    Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)], { encoding: "utf8" })) / 1024,
  );

/** Phones that come in together, and the time that each of their receipts took. */
class Crowd {
  readonly waits: number[] = [];
  private readonly phones: { close(): void }[] = [];

  constructor(private readonly url: string) {}

  async timed<T>(receipt: () => Promise<Receipt<T>>): Promise<T> {
    const start = performance.now();
    const result = await resultOf(receipt());
    this.waits.push(performance.now() - start);
    return result;
  }

  /** A join is timed from before the phone has an account or a connection. */
  async enter(code: string, details?: object): Promise<{ phone: Client; id: string; seat: string }> {
    const connecting = connectToServer(this.url);
    const { id, collection } = await this.timed(async () => (await connecting).join(code, details));
    const phone = await connecting;
    this.phones.push(phone);
    // Every game's member has a seat.
    const { seat } = await phone
      .game<MarketGameContract>(collection as "marketGames", id)
      .view("members", phone.uid)
      .until();
    return { phone, id, seat: required(seat, "seat") };
  }

  leave(): void {
    for (const phone of this.phones) phone.close();
  }
}

async function playMarkets(host: Client, crowd: Crowd, phones: number): Promise<void> {
  const plan = {
    settings: { rounds: 1 },
    producers: times(8, () => ({})),
    consumers: times(AT_A_TABLE - 8, () => ({})),
  };
  const markets = await Promise.all(
    times(phones / AT_A_TABLE, () => resultOf(host.market().act("create", plan))),
  );
  async function play(code: string): Promise<void> {
    const { phone, id, seat } = await crowd.enter(code);
    const market = phone.market(id);
    const stops = [market.root(), market.view("listings", 1), market.view("players", seat)].map((view) =>
      view.watch(() => undefined),
    );
    const turn = (task: string): Promise<unknown> =>
      market.view("players", seat).until((me) => me.task === task);
    await crowd.timed(() => market.act("ready", { round: 0, stage: "SelectRole" }));
    if (seat.startsWith("p")) {
      await turn("offer");
      await crowd.timed(() => market.act("offer", { round: 1, quality: "high" }));
    } else {
      await turn("cart");
      const brandIds = (await market.view("listings", 1).until()).listings
        .slice(0, 1)
        .map(({ brandId }) => brandId);
      await crowd.timed(() => market.act("cart", { round: 1, brandIds }));
      await turn("feedback");
      await crowd.timed(() => market.act("feedback", { round: 1, items: [] }));
    }
    await market.root().until(({ openStage }) => openStage.name === "Results");
    for (const stop of stops) stop();
  }
  await Promise.all(
    markets.flatMap(({ joinCode }) => times(AT_A_TABLE, () => play(required(joinCode, "code")))),
  );
}

/** All phones join through one workshop's code, so one game takes every join. */
async function playWorkshop(host: Client, crowd: Crowd, phones: number): Promise<void> {
  const scenario = readScenario(packageFile("seed/flood/scenario-2025.json"));
  const plan = { name: "Crowd", scenario, tables: times(phones / AT_A_TABLE, () => ({})) };
  const workshop = host.floodWorkshop();
  const { playerCode, tables } = await resultOf(workshop.act("create", plan));
  await workshop.views("tables").until((lines) => lines.length === tables.length);
  const stop = workshop.views("tables").watch(() => undefined);
  const seated = times(phones, async (i) => {
    const { phone, id, seat } = await crowd.enter(playerCode, { name: `Player ${i}` });
    const table = phone.floodTable(id);
    for (const view of [table.root(), table.views("houseGroups"), table.view("playerRounds", `1_${seat}`)])
      view.watch(() => undefined);
    await crowd.timed(() => table.act("ready", { round: 1, step: "news" }));
  });
  await Promise.all(seated);
  await Promise.all(
    tables.map(({ groupId }) =>
      crowd.timed(() => host.floodTable(groupId).roll(1, { pluvial: 9, fluvial: 11 })),
    ),
  );
  stop();
}

async function measure(home: string): Promise<Figure[]> {
  let server = await startProcess(["--port", "0"], { home });
  const figures: Figure[] = [
    {
      name: "serverMiB",
      value: residentMiB(server),
      from: "resident, when the samples have just been played",
    },
  ];
  const [starts, bare] = [[] as number[], [] as number[]];
  for (let turn = 0; turn < STARTS; turn++) {
    await server.stop();
    bare.push(await millisecondsOf(() => execFileSync(process.execPath, ["-e", ""])));
    starts.push(await millisecondsOf(async () => (server = await startProcess([], { home }))));
  }
  const [start, floor] = [median(starts), median(bare)];
  figures.push({
    name: "serverStartRatio",
    value: rounded(start / floor),
    from: `${rounded(start)} ms over ${rounded(floor)} ms for Node alone`,
  });

  const backend = backendOn(
    required(await serverOn(new DataFolder(join(home, "roundkeeper-data"))), "server"),
  );
  try {
    const host = await backend.phone("host");
    for (const [name, play] of Object.entries({
      marketCrowdRatio: playMarkets,
      workshopCrowdRatio: playWorkshop,
    })) {
      const [few, many] = [new Crowd(server.url), new Crowd(server.url)];
      await play(host, few, AT_A_TABLE).finally(() => few.leave());
      let memory = 0;
      await play(host, many, PHONES).finally(() => ((memory = residentMiB(server)), many.leave()));
      const [slowest, alone] = [max(many.waits), max(few.waits)];
      const detail = `median ${rounded(median(many.waits))} ms of ${many.waits.length}; ${memory} MiB`;
      figures.push({
        name,
        value: rounded(slowest / alone),
        from: `${rounded(slowest)} ms over ${rounded(alone)} ms (${detail})`,
      });
    }
  } finally {
    await backend.close();
    await server.stop();
  }
  return figures;
}

export function ownServer(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), "roundkeeper-bench-"));
  return measure(home).finally(() => rmSync(home, { recursive: true }));
}
