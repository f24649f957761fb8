// Stands in for Cloud Scheduler, which has no emulator.
import * as deployed from "../../functions/src/index.js";
import { schedulesOf } from "../../functions/src/runtime/index.js";
import type { Backend } from "./backend.js";

type Fires = Pick<Backend, "fire">;

const MINUTE = 60_000;

function fire(backend: Fires, name: string, time: number): void {
  backend.fire(name, time).catch((error: unknown) => console.error(String(error)));
}

/** Fires each chosen schedule on the minutes when it is due, until the returned function is called. */
export function fireSchedules(backend: Fires, isChosen: (name: string) => boolean = () => true): () => void {
  let timer: NodeJS.Timeout;
  const awaitMinute = (minute: number): void => {
    const fireDue = (): void => {
      for (const [name, { everyMinutes }] of schedulesOf(deployed)) {
        if (minute % everyMinutes === 0 && isChosen(name)) fire(backend, name, minute * MINUTE);
      }
      // A timer can wake a moment early, or hours late after a laptop's sleep.
      awaitMinute(Math.max(minute, Math.floor(Date.now() / MINUTE)) + 1);
    };
    timer = setTimeout(fireDue, minute * MINUTE - Date.now());
  };
  awaitMinute(Math.floor(Date.now() / MINUTE) + 1);
  return () => clearTimeout(timer);
}

const isSweep = (name: string): boolean => name.startsWith("sweep");

export function sweepNow(backend: Fires): void {
  for (const name of schedulesOf(deployed).keys()) if (isSweep(name)) fire(backend, name, Date.now());
}

/** The emulator never retries a call that failed, so without the sweeps a script would wait for good. */
export function withSweeps<T>(backend: Fires, work: Promise<T>): Promise<T> {
  return work.finally(fireSchedules(backend, isSweep));
}
