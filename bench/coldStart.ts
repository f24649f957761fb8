import { execFileSync } from "node:child_process";
import { packageFile } from "../cli/packageFiles.js";
import { required } from "../functions/src/core/index.js";
import { deployed } from "../testing/index.js";
import { compare, type Figure } from "./figure.js";

const TURNS = { warmUp: 1, measured: 9 };

const SDK = 'await import("firebase-functions/v2/firestore"); await import("firebase-admin/firestore");';
/** The quicker way to load the same two, which the bundle takes. Against it, all that shows is our own code. */
const REQUIRED_SDK = `const require = (await import("node:module")).createRequire(process.cwd() + "/");
  require("firebase-functions/v2/firestore"); require("firebase-admin/firestore");`;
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

async function loading(name: string, script: string, floor = SDK): Promise<Figure> {
  const { measured, baseline, ratio } = await compare(
    TURNS,
    () => timeOf(script),
    () => timeOf(floor),
  );
  return { name, value: ratio, from: `${measured} ms over ${baseline} ms` };
}

/** A function loads its own game on its first call. The slowest of those that a player waits for counts. */
export async function coldStart(): Promise<Figure[]> {
  const firstCalls: { figure: Figure; script: string }[] = [];
  for (const [name, { wakeup }] of Object.entries(deployed)) {
    if (wakeup.on === "schedule" || !wakeup.document.includes("/actions/")) continue;
    const script = firstCallOf(name, wakeup.document);
    const figure = await loading("firstCallRatio", script);
    firstCalls.push({ figure: { ...figure, from: `${figure.from}, for ${name}` }, script });
  }
  const slowest = required(firstCalls.sort((a, b) => b.figure.value - a.figure.value)[0], "function");
  return [
    slowest.figure,
    await loading("firstCallOverRequire", slowest.script, REQUIRED_SDK),
    await loading("coldStartRatio", FUNCTIONS),
  ];
}
