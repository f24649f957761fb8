import { execFileSync } from "node:child_process";
import { packageFile } from "../cli/packageFiles.js";
import { required } from "../functions/src/core/index.js";
import { deployed } from "../testing/index.js";
import { compare, type Figure } from "./figure.js";

const TURNS = { warmUp: 1, measured: 9 };

/** Loaded as the bundle loads them, so all that shows is our own code. */
const SDK = `const require = (await import("node:module")).createRequire(process.cwd() + "/");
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

/** A function loads its own game on its first call. The slowest of those that a person waits for counts. */
export async function firstCall(): Promise<Figure> {
  const ratios: { name: string; measured: number; baseline: number; ratio: number }[] = [];
  for (const [name, { wakeup }] of Object.entries(deployed)) {
    if (wakeup.on === "schedule" || wakeup.document.includes("/jobs/")) continue;
    const script = firstCallOf(name, wakeup.document);
    ratios.push({
      name,
      ...(await compare(
        TURNS,
        () => timeOf(script),
        () => timeOf(SDK),
      )),
    });
  }
  const [slowest, ...others] = ratios.sort((a, b) => b.ratio - a.ratio);
  const { name, measured, baseline, ratio } = required(slowest, "function");
  const rest = others.map((one) => `${one.name} ${one.ratio}`).join("\n");
  return {
    name: "firstCallRatio",
    value: ratio,
    from: `${measured} ms over ${baseline} ms, for ${name}\n${rest}`,
  };
}
