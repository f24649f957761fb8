import type { Command } from "commander";
import type { Contract, Reader, UnitType } from "../functions/src/core/index.js";
import type { Backend } from "./backend/backend.js";
import type { JsonFile } from "./files/jsonFile.js";
import type { Report } from "./output/report.js";
import type { Progress } from "./output/progress.js";

/** A kind of stored unit that `audit` can replay. */
export interface Auditable {
  /** Matches the path of such a unit. */
  readonly path: RegExp;
  readonly type: UnitType<unknown, never>;
}

/** What `list`, `audit`, `export`, `delete`, `grant` and `copy` know of a game. */
export interface StoredGame {
  readonly contracts: readonly Contract[];
  readonly units: readonly Auditable[];
  /** Writes the CSV files of a game in one of its collections. */
  readonly export: (reader: Reader, path: string, folder: string) => Promise<Report>;
}

/** What one of our games adds to the `roundkeeper` command. Each throws `UserError` on bad input. */
export interface GameCommands extends StoredGame {
  readonly name: string;
  /** Checks a file whose `game` is this one, before any backend is started, and returns the way to play it. */
  prepare?(file: JsonFile): (backend: Backend, progress: Progress) => Promise<Report>;
  /** Checks a file or folder. Undefined when it is not one of this game's. */
  check?(target: JsonFile | { readonly folder: string }): Report | undefined;
  /** This game's part of `npm start`. */
  demo(backend: Backend, progress: Progress): Promise<Report>;
  /** Adds `simulate <name>`, and any commands of its own. */
  register(commands: { readonly program: Command; readonly simulate: Command }): void;
}
