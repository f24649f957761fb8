import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** On Ctrl-C and its like, runs `stop` once, and exits with the status that a shell gives for the signal. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let isStopping = false;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      // npm passes a Ctrl-C on, so one key press arrives twice.
      if (isStopping) return;
      isStopping = true;
      stop().then(
        () => process.exit(128 + constants.signals[signal]),
        ({ message }: Error) => process.stderr.write(`${message}\n`, () => process.exit(1)),
      );
    });
  }
}
