import type { Command } from "commander";
import type { Contract, UnitType } from "../functions/src/core/index.js";
import type { Store } from "../functions/src/runtime/index.js";
import type { Backend } from "../testing/index.js";
import type { JsonFile } from "./files/jsonFile.js";
import type { Report } from "./output/report.js";
import type { Progress } from "./output/progress.js";

/** A kind of stored unit that `audit` can replay. */
export interface Auditable {
  /** Matches the path of such a unit. */
  readonly path: RegExp;
  readonly type: UnitType<unknown, never>;
}

/** What one game adds to the `roundkeeper` command. Each throws `UserError` on bad input. */
export interface GameCommands {
  readonly name: string;
  readonly contracts: readonly Contract[];
  readonly units: readonly Auditable[];
  /** Checks a file whose `game` is this one, before any backend is started, and returns the way to play it. */
  prepare?(file: JsonFile): (backend: Backend, progress: Progress) => Promise<Report>;
  /** Checks a file or folder. Undefined when it is not one of this game's. */
  check?(target: JsonFile | { readonly folder: string }): Report | undefined;
  /** Writes the CSV files of a unit in one of this game's collections. */
  export?(store: Store, path: string, folder: string): Promise<Report>;
  /** This game's part of `npm start`. */
  demo(backend: Backend, progress: Progress): Promise<Report>;
  /** Adds `simulate <name>`, and any commands of its own. */
  register(commands: { readonly program: Command; readonly simulate: Command }): void;
}
