import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { JsonFile } from "../../../cli/files/jsonFile.js";
import { marketCommands } from "../../../cli/market/commands.js";
import { seedFile } from "../../../cli/market/files.js";
import { NO_PROGRESS } from "../../../cli/output/progress.js";
import { packageFile } from "../../../cli/packageFiles.js";
import { playMarket } from "../../../functions/src/market/index.js";
import { cart, fileOf, offer } from "../../market/playedFile.js";
import { runCli, scratchFolder } from "../../support/cli.js";

const SAMPLE = seedFile("sample-game.json");
const EXPERIMENT = seedFile("reputation-and-warrants.json");

function saved(data: object) {
  const path = join(scratchFolder(), "file.json");
  writeFileSync(path, JSON.stringify(data, null, 2));
  return path;
}

describe("play", () => {
  it("prints the same through phones and triggers as the pure rules give", async () => {
    const { status, stdout } = await runCli("play", SAMPLE.path, "--json");
    expect(status).toBe(0);
    expect(playMarket(SAMPLE.data)).toEqual({ ok: true, value: JSON.parse(stdout) });
  });

  it("names the line of a refused move, without a stack trace", async () => {
    const path = saved(
      fileOf([{ offers: [offer("low")], carts: [cart("c1", "p1")] }], { settings: { walletTopUp: 9 } }),
    );
    expect(await runCli("play", path, "--json")).toEqual({
      status: 1,
      stdout: "",
      stderr: `${path}:20:9: rounds[0].carts[0]: the move of "c1" is refused (unaffordable). The cart costs 10, and the wallet holds only 9.\n`,
    });
  });

  it("plays a file that outruns the limit on one player's rate", async () => {
    const file = JsonFile.read(saved(fileOf(Array(100).fill({ offers: [offer("low")], rebrands: ["p1"] }))));
    const { json } = await marketCommands.prepare!(file)(new MemoryBackend({ msPerWrite: 15 }), NO_PROGRESS);
    expect(playMarket(file.data)).toEqual({ ok: true, value: json });
  });

  it("says what to do with an experiment file", () => {
    expect(() => marketCommands.prepare!(EXPERIMENT)).toThrow("is an experiment, and has no moves to play");
  });
});

describe("check", () => {
  const checked = (changes: object) => () =>
    marketCommands.check!(JsonFile.read(saved({ ...(EXPERIMENT.data as object), ...changes })));

  it.each(["sample-game.json", "reputation-and-warrants.json", "against-bots.json"])("passes %s", (name) => {
    expect(marketCommands.check!(seedFile(name))!.json).toMatchObject({ ok: true });
  });

  it("leaves other games' files alone", () => {
    expect(checked({ game: "flood" })()).toBeUndefined();
  });

  it.each([
    [
      { treatments: [{ name: "a" }, { name: "a" }] },
      'treatments[1].name: "a" is the name of an earlier treatment',
    ],
    [{ treatments: [{ name: "reputation" }] }, "give it settings.treatment too"],
    [{ treatments: undefined, treatmnts: [] }, 'did you mean "treatments"'],
    [{ treatments: Array.from({ length: 21 }, (_, i) => ({ name: `t${i}` })) }, "at most 20 items"],
    [{ lobby: { minPeople: 7 } }, "7 is more than the 6 seats"],
    [{ lobby: { waitSeconds: 0 } }, "0 releases everyone"],
    [{ pay: { showUpFee: 1.005 } }, "1.005 has more than two decimals"],
    [{ bots: { producers: ["trusting"] } }, 'bots.producers[0]: "trusting" is not one of'],
    [{ maxParticipants: 10_001 }, "at most 10000"],
  ])("finds the flaw in an experiment, case %#", (changes, message) => {
    expect(checked(changes)).toThrow(message);
  });
});

it("simulate compares the two treatments, and can write its markets as data", async () => {
  const out = scratchFolder();
  const { stdout } = await runCli(
    "simulate",
    "market",
    "--seed",
    "3",
    "--markets",
    "4",
    "--out",
    out,
    "--json",
  );
  const interval = { mean: expect.any(Number), low: expect.any(Number), high: expect.any(Number), n: 4 };
  expect(JSON.parse(stdout).differences).toMatchObject([
    {
      treatment: "warrants",
      baseline: "reputation",
      deception: interval,
      welfare: interval,
      profit: interval,
    },
  ]);
  expect(readFileSync(join(out, "manifest.csv"), "utf8")).toContain("producer_rounds.csv,120,");
});

it("the demo prints its results, and a code that seats one person with bots", async () => {
  const backend = new MemoryBackend();
  const { text } = await marketCommands.demo(backend, NO_PROGRESS);
  expect(text).toMatch(/Chad .* Ada, Ben .* 2 lost/);
  await (await backend.phone()).join(/the code (\w+)/.exec(text)![1]!);
  await backend.idle();
  expect(backend.store.find({ collection: "markets", group: true })).toMatchObject([
    { data: { people: 1, bots: 5 } },
  ]);
});

describe("simulate --bot", () => {
  const run = (module: string) => runCli("simulate", "market", "--markets", "2", "--json", "--bot", module);

  it("lets the example play every seller", async () => {
    const [reputation] = JSON.parse((await run(packageFile("examples", "marketBot.ts"))).stdout).treatments;
    expect([reputation.falseAdverts.mean, Object.keys(reputation.profitByBot)]).toEqual([0.2, ["own"]]);
  });

  it.each([
    [
      "export const offer = () => ({ quality: 'best' });",
      /bot.mjs: The offer of the bot in p1, in round 1, is refused: .*"best"/,
    ],
    [
      "export const offer = async () => ({ quality: 'low' });",
      /bot.mjs: offer\(\) must give an object at once/,
    ],
    ["export const cart = ({ nothing }) => nothing.here;", /bot.mjs: cart\(\) failed: TypeError/],
    ["export const sell = () => ({});", /bot.mjs exports none of the functions offer/],
  ])("names the fault of %s", async (source, message) => {
    const path = join(scratchFolder(), "bot.mjs");
    writeFileSync(path, source);
    expect(await run(path)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
});
