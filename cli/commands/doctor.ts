import type { Command } from "commander";
import { z } from "zod";
import type { PhoneTarget } from "../backend/phones.js";
import { projectOption, withTarget, type Target, type TargetOptions } from "../backend/target.js";
import type { Finding } from "../doctor/findings.js";
import { jsonOption, wholeNumber } from "../options.js";
import { print, printable } from "../output/report.js";
import { UserError } from "../userError.js";

interface Options extends TargetOptions {
  readonly apiKey?: string;
  readonly wait: number;
  readonly json?: boolean;
}

/** Hosting serves a project's web configuration at an address of its own. */
async function apiKeyOf(projectId: string): Promise<string> {
  const url = `https://${projectId}.web.app/__/firebase/init.json`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(15_000) });
    return z.object({ apiKey: z.string() }).parse(await response.json()).apiKey;
  } catch {
    throw new UserError(
      `${url} gives no API key. Register a web app and deploy Hosting, or give the project's key with --api-key.`,
    );
  }
}

async function phoneTargetOf({ projectId, emulators }: Target, apiKey?: string): Promise<PhoneTarget> {
  return emulators ?? { projectId, apiKey: apiKey ?? (await apiKeyOf(projectId)) };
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
    const phoneTarget = await phoneTargetOf(target, options.apiKey);
    const interrupt = new AbortController();
    process.on("SIGINT", () => interrupt.abort());
    await new Examination(target, phoneTarget, {
      waitSeconds: options.wait,
      signal: interrupt.signal,
      onFinding,
    }).run();
    const indexes = target.emulators ? ["indexes, which the emulator does not enforce"] : [];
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
    .description("play a tiny game of each kind on a deployment, remove it, and name what is wrong")
    .option("--api-key <key>", "the project's web API key (default: the one that its Hosting site serves)")
    .option("--wait <seconds>", "how long a trigger may take to answer", wholeNumber(1, 55), 45)
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(doctor);
}
