import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { packageFile } from "../cli/packageFiles.js";

export interface ServerProcess {
  readonly child: ChildProcess;
  readonly url: string;
  /** All that it has printed so far. */
  output(): string;
  /** Resolves with its exit status, which is null after a kill. */
  readonly ended: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface ProcessOptions {
  /** Its working and temporary folder, so that it neither finds another server nor is found. */
  readonly home: string;
  readonly env?: NodeJS.ProcessEnv;
  /** A program to run it through, with its arguments. */
  readonly through?: readonly string[];
}

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** Runs the built `roundkeeper start --serve`, until it is ready. If it ends instead, the error holds its output. */
export async function startProcess(
  flags: readonly string[],
  { home, env, through = [] }: ProcessOptions,
): Promise<ServerProcess> {
  const [program = "", ...args] = [
    ...through,
    process.execPath,
    packageFile("dist/cli/main.js"),
    "start",
    "--serve",
    ...flags,
  ];
  const child = spawn(program, args, {
    cwd: home,
    env: { ...process.env, TMPDIR: home, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.add(child);
  const ended = once(child, "close").then(() => (running.delete(child), child.exitCode));
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    const hear = (chunk: Buffer): void => {
      output += chunk.toString();
      const found = /Play in a browser: (\S+)[^]*Ctrl-C/.exec(output)?.[1];
      if (found) resolve(found);
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    ended.then((status) => reject(new Error(`The server ended with status ${status}:\n${output}`)), reject);
  });
  return {
    child,
    url,
    output: () => output,
    ended,
    stop: (signal = "SIGINT") => (child.kill(signal), ended),
  };
}
