import { Option, type Command } from "commander";
import type { Backend } from "../../testing/index.js";
import { EmulatorsMissing } from "../emulators/java.js";
import { games } from "../games.js";
import { showProgress } from "../output/progress.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";

const DATA_FOLDER = "roundkeeper-data";

interface StartOptions {
  readonly once?: boolean;
  readonly serve?: boolean;
  readonly lan?: boolean;
  readonly data?: string | false;
  readonly samples: boolean;
}

async function playSamples(backend: Backend): Promise<void> {
  const progress = showProgress();
  for (const game of games) {
    print(await game.demo(backend, progress).finally(() => progress.stop()));
    console.log();
  }
}

async function playOnce(samples: boolean): Promise<void> {
  const { withOwnEmulators } = await import("../backend/emulatorBackend.js");
  await withOwnEmulators((backend) => (samples ? playSamples(backend) : Promise.resolve()));
  console.log("To keep the backend running and play in a browser: npm start -- --serve");
}

async function playInProcess({ message }: EmulatorsMissing): Promise<void> {
  const { MemoryBackend } = await import("../../testing/index.js");
  console.log("The emulators cannot run here, so the samples play in this process instead.\n");
  await playSamples(new MemoryBackend({ callsAtOnce: 1, startAt: Date.now() }));
  console.log(
    "These samples were played in process, without Firebase. Nothing was kept, and their codes open nothing.\n" +
      `The app needs the emulators. ${message}`,
  );
}

async function start({ once, serve, lan, data, samples }: StartOptions): Promise<void> {
  if (data === "") throw new UserError("--data: the name of the folder is empty.");
  if (once && data) throw new UserError("--once keeps nothing, so it cannot be used with --data.");
  const askedToServe = Boolean(serve ?? lan ?? data);
  try {
    if (once || !(askedToServe || process.stdout.isTTY)) return await playOnce(samples);
    await (
      await import("../serve/serve.js")
    ).serve({
      lan,
      data: data === false ? undefined : (data ?? DATA_FOLDER),
      playSamples: samples ? playSamples : undefined,
    });
  } catch (error) {
    if (!(error instanceof EmulatorsMissing && samples)) throw error;
    await playInProcess(error);
    if (askedToServe) process.exitCode = 1;
  }
}

export function addStart(program: Command): void {
  program
    .command("start")
    .description("start the emulators and play the sample games; at a terminal, keep serving")
    .addOption(new Option("--once", "stop after the samples, and keep nothing").conflicts(["serve", "lan"]))
    .option("--serve", "keep serving the app and firing the schedules")
    .option("--lan", "serve to phones on the local network too; the emulators trust everyone there")
    .option("--data <folder>", `serve, and keep games and accounts here (default: ${DATA_FOLDER})`)
    .option("--no-data", "start without saved games, and keep none")
    .option("--no-samples", "leave an empty backend empty")
    .action(start);
}
