import { Option, type Command } from "commander";
import { networkInterfaces } from "node:os";
import type { Backend } from "../../testing/index.js";
import type { Launched } from "../emulators/launch.js";
import { games } from "../games.js";
import { showProgress } from "../output/progress.js";
import { print } from "../output/report.js";

interface StartOptions {
  readonly once?: boolean;
  readonly serve?: boolean;
  readonly lan?: boolean;
  readonly samples: boolean;
}

function announce({ hosting, ui, folder }: Launched, lan = false): void {
  if (hosting) console.log(`\nPlay in a browser: http://${hosting}`);
  if (hosting && lan) {
    const { port } = new URL(`http://${hosting}`);
    const addresses = Object.values(networkInterfaces()).flat();
    for (const one of addresses) {
      if (one?.family === "IPv4" && !one.internal)
        console.log(`On a phone:        http://${one.address}:${port}`);
    }
    console.log(
      "Warning: the emulators trust everyone on this network. Anyone there can read or change any game.",
    );
  }
  if (ui) console.log(`Inspect the data:  http://${ui}`);
  console.log(
    `Logs:              ${folder}\nCtrl-C stops the emulators. They keep no data, so export first.\n`,
  );
}

async function playSamples(backend: Backend): Promise<void> {
  const progress = showProgress();
  for (const game of games) {
    print(await game.demo(backend, progress).finally(() => progress.stop()));
    console.log();
  }
}

async function start(options: StartOptions): Promise<void> {
  const serving = !options.once && Boolean(options.serve ?? options.lan ?? process.stdout.isTTY);
  const { launchEmulators } = await import("../emulators/launch.js");
  const { EmulatorBackend } = await import("../backend/emulatorBackend.js");
  const { fireSchedules, withSweeps } = await import("../backend/scheduler.js");
  console.error("Starting the emulators…");
  const emulators = await launchEmulators({ web: true, forPeople: serving, lan: options.lan });
  const backend = new EmulatorBackend(emulators);
  try {
    if (serving) emulators.share();
    if (serving && options.samples)
      console.log(`The app is at http://${emulators.hosting} while the samples play.\n`);
    if (options.samples) await withSweeps(backend, Promise.race([playSamples(backend), emulators.failure]));
    if (!serving)
      return console.log("To keep the backend running and play in a browser: npm start -- --serve");
    announce(emulators, options.lan);
    await emulators.failure.finally(fireSchedules(backend));
  } finally {
    await backend.close();
    await emulators.stop();
  }
}

export function addStart(program: Command): void {
  program
    .command("start")
    .description("start the emulators and play the sample games; at a terminal, keep serving")
    .addOption(new Option("--once", "stop after the samples").conflicts(["serve", "lan"]))
    .option("--serve", "keep serving the app and firing the schedules")
    .option("--lan", "serve to phones on the local network too; the emulators trust everyone there")
    .option("--no-samples", "start with an empty backend")
    .action(start);
}
