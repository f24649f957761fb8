import type { Command } from "commander";
import { z } from "zod";
import { required } from "../../functions/src/core/index.js";
import type { Backend } from "../backend/backend.js";
import { runningBackend } from "../backend/locate.js";
import { withSweeps } from "../backend/scheduler.js";
import { backendOn, type Target } from "../backend/target.js";
import { JsonFile } from "../files/jsonFile.js";
import { games } from "../games.js";
import { jsonOption } from "../options.js";
import { NO_PROGRESS, showProgress, type Progress } from "../output/progress.js";
import { print, type Report } from "../output/report.js";
import { temporaryServer } from "../serve/ownServer.js";

type Play = (backend: Backend, progress: Progress) => Promise<Report>;

/** Checks the file before anything slow is started. */
function prepare(path: string): Play {
  const file = JsonFile.read(path);
  const playable = games.filter((game) => "prepare" in game);
  const named = file.parse(z.looseObject({ game: z.enum(playable.map(({ name }) => name)) })).game;
  return required(playable.find(({ name }) => name === named)?.prepare?.(file), `game ${named}`);
}

async function playOn(target: Target, play: Play, progress: Progress): Promise<Report> {
  const backend = backendOn(target);
  const played = play(backend, progress).finally(() => progress.stop());
  return (target.kind === "emulators" ? withSweeps(backend, played) : played).finally(() => backend.close());
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("play a game file, and print its results")
    .argument("<file>", "a flood or market game file")
    .option("--backend", "play on the backend that runs, if one does, and keep the game there")
    .addOption(jsonOption())
    .action(async (path: string, options: { backend?: boolean; json?: boolean }) => {
      const play = prepare(path);
      const target = (options.backend ? await runningBackend() : undefined) ?? (await temporaryServer());
      print(await playOn(target, play, options.backend ? showProgress() : NO_PROGRESS), options);
    });
}
