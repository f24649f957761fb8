import { Option } from "commander";
import {
  describeGame,
  hostClaimOf,
  unitOf,
  type AnyGame,
  type Contract,
  type Role,
} from "../functions/src/core/index.js";
import { viewsDataset } from "../reports/views/index.js";
import { isOurServer } from "./backend/serverTarget.js";
import type { Target } from "./backend/target.js";
import { saveDataset } from "./files/dataset.js";
import type { Auditable, StoredGame } from "./gameCommands.js";
import { games } from "./games.js";
import { loadModules } from "./modules.js";

export const moduleOption = (): Option =>
  new Option(
    "--module <file>",
    "a game of your own (default: those that the server was started with)",
  ).argParser((file, earlier: string[] = []) => [...earlier, file]);

export interface ModuleOptions {
  readonly module?: readonly string[];
}

function stored(game: AnyGame<unknown>): StoredGame {
  const { contract } = game;
  return {
    contracts: [contract],
    units: [{ path: new RegExp(`^${contract.collection}/[^/]+$`), type: unitOf(game) }],
    export: async (reader, path, out) =>
      saveDataset(out, await viewsDataset(describeGame(contract), reader, path)),
  };
}

/** The games that a command can find on a backend. */
export class Catalogue {
  readonly contracts: readonly Contract[];
  readonly collections: readonly string[];
  readonly roles: readonly Role[];

  constructor(private readonly known: readonly StoredGame[] = games) {
    this.contracts = known.flatMap(({ contracts }) => contracts);
    this.collections = this.contracts.map(({ collection }) => collection);
    this.roles = [...new Set(this.contracts.flatMap((contract) => hostClaimOf(contract) ?? []))];
  }

  static async of(target: Target, { module }: ModuleOptions): Promise<Catalogue> {
    const files = module ?? (isOurServer(target) ? target.folder?.note()?.modules : undefined) ?? [];
    return new Catalogue([...games, ...(await loadModules(files)).games.map(stored)]);
  }

  gameAt(path: string): StoredGame | undefined {
    return this.known.find(({ contracts }) =>
      contracts.some(({ collection }) => path.startsWith(`${collection}/`)),
    );
  }

  unitTypeAt(path: string): Auditable["type"] | undefined {
    return this.gameAt(path)?.units.find((unit) => unit.path.test(path))?.type;
  }
}
