import { onDocumentCreated, onDocumentWritten } from "firebase-functions/v2/firestore";
import { onSchedule } from "firebase-functions/v2/scheduler";
import { deploySettings } from "./deploySettings.js";
import { runLive } from "./liveEnv.js";
import type { DocumentWakeup, ScheduleWakeup, Wakeup } from "./wakeup.js";

/** A Cloud Function that also says what wakes it, so that the in-memory backend runs the very same wiring. */
export interface Trigger {
  readonly wakeup: Wakeup;
}

type Settings<W extends Wakeup> = Omit<W, "on">;

/** `concurrency` is how many calls share an instance and its memory. Left out, it is 80. */
export function onCreated(
  settings: Omit<Settings<DocumentWakeup>, "when">,
  sharing: { readonly concurrency?: number } = {},
): Trigger {
  const wakeup: DocumentWakeup = { ...settings, on: "created" };
  const options = { ...deploySettings, ...sharing, document: wakeup.document, retry: true };
  const trigger = onDocumentCreated(options, ({ document, data }) =>
    // The event's own `document` arrives garbled where an id is not ASCII.
    runLive((env) => wakeup.run(env, data?.ref.path ?? document)),
  );
  return Object.assign(trigger, { wakeup });
}

export function onWritten(settings: Required<Omit<Settings<DocumentWakeup>, "game" | "contract">>): Trigger {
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
  const trigger = onSchedule(options, ({ scheduleTime }) =>
    runLive((env) => wakeup.run(env, Date.parse(scheduleTime) || env.now())),
  );
  return Object.assign(trigger, { wakeup });
}
