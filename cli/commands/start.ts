import { InvalidArgumentError, Option, type Command } from "commander";
import { DATA_FOLDER, DEFAULT_PORT, wholeNumber } from "../options.js";
import { UserError } from "../userError.js";

const EMULATOR_DATA_FOLDER = "roundkeeper-emulator-data";

interface StartOptions {
  readonly once?: boolean;
  readonly serve?: boolean;
  readonly lan?: boolean;
  readonly port?: number;
  readonly url?: string;
  readonly data?: string | false;
  readonly restore?: string;
  readonly samples: boolean;
  readonly emulators?: boolean;
  readonly dev?: boolean;
}

function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("It must be an address without a path, such as https://study.example.org.");
}

async function playOnce(samples: boolean): Promise<void> {
  const [{ temporaryServer }, { backendOn }, { playSamples }] = await Promise.all([
    import("../serve/ownServer.js"),
    import("../backend/target.js"),
    import("../serve/samples.js"),
  ]);
  const backend = backendOn(await temporaryServer());
  await (samples ? playSamples(backend) : Promise.resolve()).finally(() => backend.close());
}

async function start(modules: string[], options: StartOptions): Promise<void> {
  const { serve, lan, port, url, restore, samples, emulators, dev } = options;
  if (modules.length > 0 && (emulators ?? options.once))
    throw new UserError("A game of your own is served by the server, so leave out --emulators and --once.");
  if (options.data === "") throw new UserError("--data: the name of the folder is empty.");
  if (options.once && options.data)
    throw new UserError("--once keeps nothing, so it cannot be used with --data.");
  if (restore !== undefined && options.data === false) throw new UserError("--restore needs a data folder.");
  const isAskedToServe = [modules[0], serve, lan, port, url, restore, options.data || undefined].some(
    (one) => one !== undefined,
  );
  const once = options.once === true || !(isAskedToServe || process.stdout.isTTY);
  const data =
    once || options.data === false
      ? undefined
      : (options.data ?? (emulators ? EMULATOR_DATA_FOLDER : DATA_FOLDER));

  if (emulators)
    await (await import("../serve/serveEmulators.js")).serveEmulators({ data, port, samples, once });
  else if (once) await playOnce(samples);
  else
    await (await import("../serve/serve.js")).serve({ data, restore, port, lan, url, samples, modules, dev });
  console.log("To keep the backend running and play in a browser: npm start -- --serve");
}

export function addStart(program: Command): void {
  program
    .command("start")
    .description("start the server and play the sample games; at a terminal, keep serving")
    .argument(
      "[modules...]",
      "JavaScript or TypeScript files that export games of your own, or their triggers",
    )
    .addOption(new Option("--dev").hideHelp())
    .addOption(
      new Option("--once", "stop after the samples, and keep nothing").conflicts([
        "serve",
        "lan",
        "port",
        "url",
        "restore",
      ]),
    )
    .option("--serve", "keep serving the app and the games")
    .option("--lan", "serve to phones on the local network too")
    .option(
      "--port <number>",
      `default: the data folder's last one, or ${DEFAULT_PORT}; 0 takes any free one`,
      wholeNumber(0, 65_535),
    )
    .option("--url <address>", "where a proxy offers the server, for the links that it prints", origin)
    .option("--data <folder>", `serve, and keep games and accounts here (default: ${DATA_FOLDER})`)
    .option("--no-data", "start without saved games, and keep none")
    .option("--restore <file>", "fill a new data folder from a backup")
    .option("--no-samples", "leave an empty backend empty")
    .addOption(
      new Option("--emulators", "run on Google's emulators, for developing against Firebase").conflicts([
        "lan",
        "url",
        "restore",
      ]),
    )
    .action(start);
}
