// A note of the backend that was started last, by which commands find it from any folder. It holds no key.
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

const locatorSchema = z.object({ pid: z.int(), folder: z.string().optional(), hub: z.string().optional() });
type Locator = z.infer<typeof locatorSchema>;

const user = process.getuid?.() ?? 0;
const locatorPath = (): string => join(tmpdir(), `roundkeeper-${user}.json`);

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

export function readLocator(): Locator | undefined {
  try {
    const locator = locatorSchema.parse(JSON.parse(readFileSync(locatorPath(), "utf8")));
    // Other users can write to the temporary folder too.
    return statSync(locatorPath()).uid === user && isRunning(locator.pid) ? locator : undefined;
  } catch {
    return undefined;
  }
}

export function writeLocator(place: Omit<Locator, "pid">): void {
  try {
    rmSync(locatorPath(), { force: true });
    writeFileSync(locatorPath(), JSON.stringify({ ...place, pid: process.pid }), { flag: "wx", mode: 0o600 });
  } catch {
    // Commands then find the backend by --data.
  }
  process.on("exit", () => readLocator()?.pid === process.pid && rmSync(locatorPath()));
}
