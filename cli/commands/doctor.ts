import type { Command } from "commander";
import { setMaxListeners } from "node:events";
import { dataOption, projectOption, withTarget, type TargetOptions } from "../backend/locate.js";
import type { Finding } from "../doctor/findings.js";
import { jsonOption, wholeNumber } from "../options.js";
import { print, printable } from "../output/report.js";

interface Options extends TargetOptions {
  readonly wait: number;
  readonly json?: boolean;
}

const describe = ({ check, problem, remedy }: Finding): string =>
  problem === null
    ? `ok      ${check}`
    : `FAILED  ${check}\n        ${problem}\n        To mend it: ${remedy}`;

async function doctor(options: Options): Promise<void> {
  const { Examination } = await import("../doctor/examine.js");
  const findings: Finding[] = [];
  const onFinding = (finding: Finding): void => {
    findings.push(finding);
    if (!options.json) console.log(printable(describe(finding)));
  };
  const notChecked = await withTarget(options, async (target) => {
    // Without credentials every check would fail, each for the same reason.
    await target.store.get(["joinCodes/DOCTOR"]);
    const interrupt = new AbortController();
    setMaxListeners(0, interrupt.signal);
    process.on("SIGINT", () => interrupt.abort());
    await new Examination(target, {
      waitSeconds: options.wait,
      signal: interrupt.signal,
      onFinding,
    }).run();
    const indexes = target.kind === "emulators" ? ["indexes, which the emulator does not enforce"] : [];
    return ["onFootballTick, which runs each quarter of an hour", "hosts' own ways to sign in", ...indexes];
  });
  const failed = findings.filter(({ problem }) => problem !== null).length;
  const verdict =
    failed > 0 ? `${failed} of ${findings.length} checks failed.` : `All ${findings.length} checks passed.`;
  const text = `\n${verdict} The games and accounts made for them are gone.\nNot checked: ${notChecked.join("; ")}.`;
  print({ json: { ok: failed === 0, findings, notChecked }, text }, options);
  if (failed > 0) process.exitCode = 1;
}

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("play a tiny game of each kind on a backend, remove it, and name what is wrong")
    .option("--api-key <key>", "the project's web API key (default: the one that its Hosting site serves)")
    .option("--wait <seconds>", "how long a trigger may take to answer", wholeNumber(1, 55), 45)
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(doctor);
}
