import { SingleBar } from "cli-progress";

export interface Progress {
  /** Begins a task of `total` steps, and ends the one before. */
  start(label: string, total: number): void;
  step(): void;
  stop(): void;
}

export const NO_PROGRESS: Progress = { start() {}, step() {}, stop() {} };

/** A bar on standard error at a terminal; elsewhere a line for each task. */
export function showProgress(): Progress {
  let bar: SingleBar | undefined;
  const stop = (): void => {
    bar?.stop();
    bar = undefined;
  };
  return {
    start(label, total) {
      stop();
      if (!process.stderr.isTTY) return console.error(`${label}…`);
      bar = new SingleBar({
        format: "{label} {bar} {value}/{total}",
        stream: process.stderr,
        barsize: 30,
        barCompleteChar: "█",
        barIncompleteChar: "░",
      });
      bar.start(total, 0, { label });
    },
    step: () => bar?.increment(),
    stop,
  };
}
