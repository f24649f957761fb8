import type { Emulators } from "./running.js";

interface Backends {
  readonly backends: { readonly functionTriggers: { readonly name: string; readonly region: string }[] }[];
}

/** The emulator never fires a schedule, but it runs one on the request that Cloud Scheduler would send. */
export async function fireSchedule(emulators: Emulators, name: string, scheduleTime: number): Promise<void> {
  if (!emulators.functions) throw new Error("The Functions emulator is not running");
  const origin = `http://${emulators.functions}`;
  const { backends } = (await (await fetch(`${origin}/backends`)).json()) as Backends;
  const trigger = backends
    .flatMap(({ functionTriggers }) => functionTriggers)
    .find((one) => one.name === name);
  if (!trigger) throw new Error(`The emulators run no function ${name}`);

  const post = (generation: number): Promise<Response> =>
    fetch(`${origin}/${emulators.projectId}/${trigger.region}/${name}-${generation}`, {
      method: "POST",
      headers: { "X-CloudScheduler-ScheduleTime": new Date(scheduleTime).toISOString() },
    });
  let response = await post(0);
  if (response.status === 404) {
    // The suffix grows with each reload of the functions, and the answer lists the names in use.
    const known = (await response.text()).matchAll(new RegExp(`${name}-(\\d+)`, "g"));
    response = await post(Math.max(0, ...[...known].map(([, generation]) => Number(generation))));
  }
  const answer = await response.text();
  if (!response.ok) throw new Error(`${name} failed with status ${response.status}: ${answer}`);
}
