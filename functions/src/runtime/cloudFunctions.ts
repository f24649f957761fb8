import { onDocumentCreated, onDocumentWritten } from "firebase-functions/v2/firestore";
import { onSchedule } from "firebase-functions/v2/scheduler";
import { deploySettings } from "./deploySettings.js";
import { runLive } from "./liveEnv.js";
import type { DocumentWakeup, ScheduleWakeup, Wakeup } from "./wakeup.js";

/** A Cloud Function that also says what wakes it, so that our server and the in-memory backend run the very same wiring. */
export interface Trigger {
  readonly wakeup: Wakeup;
}

/** For the work that a scheduled run's last alarm starts. */
const CLOSING_MS = 3_000;

type Settings<W extends Wakeup> = Omit<W, "on">;

export function onCreated(settings: Omit<Settings<DocumentWakeup>, "when">): Trigger {
  const wakeup: DocumentWakeup = { ...settings, on: "created" };
  const { document, concurrency } = wakeup;
  const options = { ...deploySettings, ...(concurrency && { concurrency }), document, retry: true };
  const trigger = onDocumentCreated(options, ({ document, data }) =>
    // The event's own `document` arrives garbled where an id is not ASCII.
    runLive((env) => wakeup.run(env, data?.ref.path ?? document)),
  );
  return Object.assign(trigger, { wakeup });
}

export function onWritten(settings: Required<Pick<DocumentWakeup, "document" | "when" | "run">>): Trigger {
  const wakeup: DocumentWakeup = { ...settings, on: "written" };
  const options = { ...deploySettings, document: wakeup.document, retry: true };
  const trigger = onDocumentWritten(options, async ({ document, data }) => {
    const path = (data?.after.exists ? data.after : data?.before)?.ref.path ?? document;
    if (settings.when(data?.after.data() ?? {})) await runLive((env) => wakeup.run(env, path));
  });
  return Object.assign(trigger, { wakeup });
}

export function onTimer(settings: Settings<ScheduleWakeup>): Trigger {
  const wakeup: ScheduleWakeup = { ...settings, on: "schedule" };
  // UTC has no summer time, so no run is doubled or skipped. A failed run is made up by the next.
  const options = { ...deploySettings, schedule: `*/${wakeup.everyMinutes} * * * *`, timeZone: "Etc/UTC" };
  const trigger = onSchedule(options, ({ scheduleTime }) => {
    const time = Date.parse(scheduleTime) || Date.now();
    // Cloud Scheduler starts no run while the last is open, so this one's alarms must be over before then.
    return runLive((env) => wakeup.run(env, time), time + wakeup.everyMinutes * 60_000 - CLOSING_MS);
  });
  return Object.assign(trigger, { wakeup });
}
