import type { Command } from "commander";
import { z } from "zod";
import { required } from "../../functions/src/core/index.js";
import type { Backend } from "../../testing/index.js";
import { findRunning } from "../emulators/running.js";
import { JsonFile } from "../files/jsonFile.js";
import { games } from "../games.js";
import { jsonOption } from "../options.js";
import { NO_PROGRESS, showProgress, type Progress } from "../output/progress.js";
import { print, type Report } from "../output/report.js";

type Play = (backend: Backend, progress: Progress) => Promise<Report>;

/** Checks the file before anything slow is started. */
function prepare(path: string): Play {
  const file = JsonFile.read(path);
  const playable = games.filter((game) => "prepare" in game);
  const named = file.parse(z.looseObject({ game: z.enum(playable.map(({ name }) => name)) })).game;
  return required(playable.find(({ name }) => name === named)?.prepare?.(file), `game ${named}`);
}

async function inProcess(play: Play): Promise<Report> {
  const { MemoryBackend } = await import("../../testing/index.js");
  return play(new MemoryBackend({ callsAtOnce: 1 }), NO_PROGRESS);
}

async function onEmulators(play: Play): Promise<Report> {
  const { withEmulators, withOwnEmulators } = await import("../backend/emulatorBackend.js");
  const running = await findRunning();
  const progress = showProgress();
  const work = (backend: Backend): Promise<Report> => play(backend, progress).finally(() => progress.stop());
  return running ? withEmulators(running, work) : withOwnEmulators(work);
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("play a game file, and print its results")
    .argument("<file>", "a flood or market game file")
    .option("--backend", "play as phones, through the emulators' security rules and triggers")
    .addOption(jsonOption())
    .action(async (path: string, options: { backend?: boolean; json?: boolean }) => {
      const play = prepare(path);
      print(await (options.backend ? onEmulators(play) : inProcess(play)), options);
    });
}
