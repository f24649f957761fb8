import { execFileSync } from "node:child_process";
import { packageFile } from "../cli/packageFiles.js";
import { deployed } from "../testing/index.js";
import { compare, type Figure } from "./figure.js";

const TURNS = { warmUp: 1, measured: 9 };

const SDK = 'await import("firebase-functions/v2/firestore"); await import("firebase-admin/firestore");';
const FUNCTIONS = 'const functions = await import("./lib/index.js");';

/** A call that finds nothing to do, but loads all that any call of this function needs. */
const firstCallOf = (name: string, document: string): string => `${FUNCTIONS}
  const nothing = async () => ({ docs: [], readAt: Date.now() });
  const env = { store: { get: nothing, query: nothing }, now: Date.now, log: console.error };
  await functions.${name}.wakeup.run(env, ${JSON.stringify(document.replace(/\{\w+\}/g, "x"))});`;

/** Milliseconds for a new process to run a script, without Node's own start. */
function timeOf(script: string): number {
  const timed = `const start = performance.now(); ${script} console.log(performance.now() - start);`;
  const cwd = packageFile("functions");
  return Number(
    execFileSync(process.execPath, ["--input-type=module", "-e", timed], { cwd, encoding: "utf8" }),
  );
}

async function loading(name: string, script: string): Promise<Figure> {
  const { measured, baseline, ratio } = await compare(
    TURNS,
    () => timeOf(script),
    () => timeOf(SDK),
  );
  return { name, value: ratio, from: `${measured} ms over ${baseline} ms` };
}

/** A function loads its own game on its first call. The slowest of those that a player waits for counts. */
export async function coldStart(): Promise<Figure[]> {
  const firstCalls: Figure[] = [];
  for (const [name, { wakeup }] of Object.entries(deployed)) {
    if (wakeup.on === "schedule" || !wakeup.document.includes("/actions/")) continue;
    const figure = await loading("firstCallRatio", firstCallOf(name, wakeup.document));
    firstCalls.push({ ...figure, from: `${figure.from}, for ${name}` });
  }
  const slowest = firstCalls.sort((a, b) => b.value - a.value).slice(0, 1);
  return [...slowest, await loading("coldStartRatio", FUNCTIONS)];
}
