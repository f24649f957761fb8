import type { Backend } from "../backend/backend.js";
import { games } from "../games.js";
import { showProgress } from "../output/progress.js";
import { print } from "../output/report.js";

export async function playSamples(backend: Backend): Promise<void> {
  const progress = showProgress();
  for (const game of games) {
    print(await game.demo(backend, progress).finally(() => progress.stop()));
    console.log();
  }
}
