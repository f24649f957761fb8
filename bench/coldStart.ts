import { execFileSync } from "node:child_process";
import { packageFile } from "../cli/packageFiles.js";
import { compare, type Figure } from "./figure.js";

const SDK = ["firebase-functions/v2/firestore", "firebase-admin/firestore"];
const HANDLERS = ["flood/handlers.js", "market/handlers.js", "football/handlers/actions.js"];
const TURNS = { warmUp: 1, measured: 9 };

/** Milliseconds for a new process to import these modules, without Node's own start. */
function importTime(modules: readonly string[]): number {
  const imports = modules.map((name) => `await import(${JSON.stringify(name)});`).join("");
  const script = `const start = performance.now(); ${imports} console.log(performance.now() - start);`;
  const cwd = packageFile("functions");
  return Number(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd, encoding: "utf8" }),
  );
}

async function loading(name: string, modules: readonly string[]): Promise<Figure> {
  const { measured, baseline, ratio } = await compare(
    TURNS,
    () => importTime(modules),
    () => importTime(SDK),
  );
  return { name, value: ratio, from: `${measured} ms over ${baseline} ms` };
}

/** A function loads its own game on its first call, so that is measured too, for the slowest game. */
export async function coldStart(): Promise<Figure[]> {
  const firstCalls: Figure[] = [];
  for (const handlers of HANDLERS) {
    const figure = await loading("firstCallRatio", [
      "./lib/index.js",
      "./lib/runtime/liveEnv.js",
      `./lib/${handlers}`,
    ]);
    firstCalls.push({ ...figure, from: `${figure.from}, for ${handlers.split("/")[0]}` });
  }
  const slowest = firstCalls.sort((a, b) => b.value - a.value).slice(0, 1);
  return [await loading("coldStartRatio", ["./lib/index.js"]), ...slowest];
}
