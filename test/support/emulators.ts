import { afterAll, inject } from "vitest";
import { EmulatorBackend } from "../../cli/backend/emulatorBackend.js";

const opened: EmulatorBackend[] = [];
afterAll(() => Promise.all(opened.splice(0).map((backend) => backend.close())));

/** A connection to the run's emulators. Its phones are closed when the test file ends. */
export function emulatorBackend() {
  const backend = new EmulatorBackend(inject("emulators"));
  opened.push(backend);
  return Promise.resolve(backend);
}
