// Games of a user's own, from the modules that export them or their triggers.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { AnyGame, Contract } from "../functions/src/core/index.js";
import * as ours from "../functions/src/index.js";
import {
  flattened,
  gameTriggers,
  servedBy,
  sweepTrigger,
  type ExportedTriggers,
  type Triggers,
} from "../functions/src/runtime/index.js";
import { UserError } from "./userError.js";

export interface OwnGames {
  readonly games: readonly AnyGame<unknown>[];
  /** Theirs, and any that a module exports alone. */
  readonly contracts: readonly Contract[];
  readonly triggers: Triggers;
}

const has = (value: unknown, ...keys: string[]): boolean =>
  typeof value === "object" && value !== null && keys.every((key) => key in value);

let readsTypeScript: unknown;

/** Loads a user's JavaScript or TypeScript. */
export async function importModule(file: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) throw new UserError(`${file} cannot be loaded: there is no such file.`);
  if (/\.[cm]?ts$/.test(file))
    readsTypeScript ??= (await import("tsx/esm/api")).register({ tsconfig: false });
  return (import(pathToFileURL(resolve(file)).href) as Promise<Record<string, unknown>>).catch(
    cannotLoad(file),
  );
}

const cannotLoad = (file: string) => (error: Error) =>
  Promise.reject(new UserError(`${file} cannot be loaded: ${error.message}`));

async function ownIn(
  file: string,
  exported: ExportedTriggers,
  isOurs: (path: string) => boolean,
): Promise<OwnGames> {
  // A module may pass flood, market and football on, which run here anyway.
  const given = Object.entries(flattened(exported)).filter(
    ([, { wakeup }]) => wakeup.on !== "schedule" && !isOurs(wakeup.document),
  );
  const { queued } = await servedBy(Object.fromEntries(given));
  const values: unknown[] = Object.values(exported);
  const bare = (values.filter((value) => has(value, "contract", "act")) as AnyGame<unknown>[]).filter(
    (game) => !queued.includes(game),
  );
  const made = bare.map(
    (game) =>
      [
        game.contract.collection,
        gameTriggers(`${game.contract.collection}/{id}`, () => Promise.resolve(game)).onAction,
      ] as const,
  );
  const games = [...queued, ...bare];
  const contracts = [
    ...games.map(({ contract }) => contract),
    ...(values.filter((value) => has(value, "collection", "root", "actions")) as Contract[]),
  ];
  return {
    games,
    contracts,
    triggers: Object.fromEntries([...given, ...made].map(([name, trigger]) => [`${file}:${name}`, trigger])),
  };
}

/** A module is JavaScript or TypeScript, and exports a game, its contract, or what `gameTriggers` gives. */
export async function loadModules(files: readonly string[]): Promise<OwnGames> {
  const documents = Object.values(ours).flatMap(({ wakeup }) =>
    wakeup.on === "schedule" ? [] : [wakeup.document],
  );
  const isOurs = (path: string): boolean => documents.some((one) => one.split("/")[0] === path.split("/")[0]);
  const all: OwnGames[] = [];
  for (const file of files) {
    const own = await ownIn(file, (await importModule(file)) as ExportedTriggers, isOurs).catch(
      cannotLoad(file),
    );
    if (own.contracts.length === 0) throw new UserError(`${file} exports no game and no contract.`);
    all.push(own);
  }
  const games = [...new Set(all.flatMap((own) => own.games))];
  const twice = games.find(
    ({ contract }, i) =>
      isOurs(contract.collection) ||
      games.findIndex((one) => one.contract.collection === contract.collection) < i,
  );
  if (twice) throw new UserError(`Two games have the collection ${twice.contract.collection}.`);
  const sweep = games.length > 0 && {
    sweepOwn: sweepTrigger(...games.map((game) => () => Promise.resolve(game))),
  };
  return {
    games,
    contracts: [...new Set(all.flatMap((own) => own.contracts))],
    triggers: Object.assign({}, sweep, ...all.map((own) => own.triggers)) as Triggers,
  };
}
