import getPort from "get-port";
import { networkInterfaces } from "node:os";
import { setTimeout } from "node:timers/promises";
import { announceOutage } from "../../functions/src/runtime/index.js";
import type { Backend } from "../../testing/index.js";
import { EmulatorBackend } from "../backend/emulatorBackend.js";
import { fireSchedules, sweepNow, withSweeps } from "../backend/scheduler.js";
import { exitBy, launchEmulators, type Launched } from "../emulators/launch.js";
import { LOOPBACK } from "../emulators/running.js";
import { usualPort } from "../emulators/workspace.js";
import { Autosave } from "./autosave.js";
import { DataFolder, type Ports } from "./dataFolder.js";
import { listenAsGateway, type Gateway } from "./gateway.js";
import { keepPhonesSignedIn } from "./resume.js";
import { takeSnapshot, type Snapshot } from "./snapshot.js";

export interface ServeOptions {
  /** Where games and accounts are kept. Left out, they are not. */
  readonly data?: string;
  readonly lan?: boolean;
  /** Fills a backend that holds nothing yet. */
  readonly playSamples?: (backend: Backend) => Promise<void>;
}

async function choosePorts(folder: DataFolder | undefined): Promise<Ports> {
  const noted = folder?.ports();
  const choose = (name: keyof Ports): Promise<number> => getPort({ port: noted?.[name] ?? usualPort(name) });
  const ports = {
    hosting: await choose("hosting"),
    auth: await choose("auth"),
    firestore: await choose("firestore"),
  };
  if (noted && noted.hosting !== ports.hosting) {
    console.error(
      `Warning: another program has taken port ${noted.hosting}. Phones will not find their seats at the app's ` +
        "new address. Free that port and start again to bring them back.",
    );
  } else if (noted && (noted.auth !== ports.auth || noted.firestore !== ports.firestore)) {
    console.error("Warning: another program has taken a port that phones used. They must reload the page.");
  }
  folder?.notePorts(ports);
  return ports;
}

function announce({ hosting, ui, folder }: Launched, { data, lan }: ServeOptions): void {
  if (hosting) console.log(`\nPlay in a browser: http://${hosting}`);
  if (hosting && lan) {
    const { port } = new URL(`http://${hosting}`);
    for (const one of Object.values(networkInterfaces()).flat()) {
      if (one?.family === "IPv4" && !one.internal)
        console.log(`On a phone:        http://${one.address}:${port}`);
    }
    console.log(
      "Warning: the emulators trust everyone on this network. Anyone there can read or change any game.",
    );
  }
  if (ui) console.log(`Inspect the data:  http://${ui}`);
  console.log(`Logs:              ${folder}`);
  if (data) console.log(`Games are kept in: ${data}\nCtrl-C saves them and stops the emulators.\n`);
  else console.log("Ctrl-C stops the emulators. Nothing is kept, so export first.\n");
}

/** Phones are cut off first, so that the last save holds every move that one of them saw accepted. */
function saveBeforeExit(emulators: Launched, gateways: readonly Gateway[], autosave: Autosave): void {
  let phase: "serving" | "saving" | "failing" = "serving";
  async function stop(signal: NodeJS.Signals): Promise<void> {
    autosave.stop();
    for (const gateway of gateways) gateway.close();
    while (!(await autosave.saveNow())) {
      if (phase === "saving")
        console.error("It stops once it has saved. Ctrl-C again stops it without saving.");
      phase = "failing";
      await setTimeout(1000);
    }
    console.error("\nSaved.");
    exitBy(signal);
  }
  emulators.onSignal((signal) => {
    if (phase === "failing") exitBy(signal);
    // npm passes a Ctrl-C on, so one key press arrives twice.
    if (phase !== "serving") return;
    phase = "saving";
    void stop(signal);
  });
}

/** Serves the app and the backend, going on from the last save, until a signal ends the process. */
export async function serve(options: ServeOptions): Promise<void> {
  const undo: (() => unknown)[] = [];
  try {
    const folder = options.data === undefined ? undefined : await DataFolder.open(options.data);
    undo.push(() => folder?.close());
    const save = await folder?.load();
    const ports = await choosePorts(folder);
    const host = options.lan ? "0.0.0.0" : LOOPBACK;
    const auth = await listenAsGateway(host, ports.auth);
    const firestore = await listenAsGateway(host, ports.firestore);
    undo.push(() => [auth, firestore].forEach((gateway) => gateway.close()));

    console.error(save ? `Starting the emulators from ${save.folder}…` : "Starting the emulators…");
    const emulators = await launchEmulators({
      web: true,
      forPhones: { host, ...ports },
      startFrom: save?.files,
    });
    undo.push(() => emulators.stop());
    const backend = new EmulatorBackend(emulators);
    undo.push(() => backend.close());
    const snapshot = (): Promise<Snapshot> =>
      takeSnapshot(emulators, backend.admin.firestore, emulators.folder);
    // The first export takes seconds, which should pass before any clock runs.
    if (folder) await snapshot().catch(() => undefined);
    if (save) await keepPhonesSignedIn(emulators, save);
    if (save) await announceOutage(backend.store, save.takenAt, Date.now());
    const isEmpty = (await backend.admin.firestore.listCollections()).length === 0;

    if (folder) {
      const autosave = new Autosave(folder, snapshot);
      void autosave.run();
      undo.push(() => autosave.stop());
      saveBeforeExit(emulators, [auth, firestore], autosave);
    }
    auth.open(emulators.auth);
    firestore.open(emulators.firestore);
    emulators.share();
    // An import wakes no trigger, so inputs that were saved while pending need a sweep.
    if (save) sweepNow(backend);

    if (isEmpty && options.playSamples) {
      console.log(`The app is at http://${emulators.hosting} while the samples play.\n`);
      await withSweeps(backend, Promise.race([options.playSamples(backend), emulators.failure]));
    }
    if (save && !isEmpty) {
      console.log(
        `Going on from the save of ${new Date(save.takenAt).toISOString()}. \`roundkeeper list\` shows its games.`,
      );
    }
    announce(emulators, options);
    await emulators.failure.finally(fireSchedules(backend));
  } finally {
    for (const step of undo.reverse()) await step();
  }
}
