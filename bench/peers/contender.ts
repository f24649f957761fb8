import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import pMap from "p-map";
import { packageFile } from "../../cli/packageFiles.js";
import { required } from "../../functions/src/core/index.js";
import { times } from "../figure.js";
import { CONSUMERS } from "./shop.js";

/** Sends a phone's next cart, and resolves when the server has answered that it counts. */
export type Move = () => Promise<unknown>;

/** A server in a process of its own. Its phones are in this one. */
export interface Contender {
  readonly child: ChildProcess;
  /** Opens new markets for so many phones, who leave any that they were in. */
  seat(phones: number): Promise<Move[]>;
  stop(): Promise<unknown>;
}

/** Opens as many markets as so many phones fill, at the same pace on every server. */
export async function inMarkets(phones: number, open: (market: number) => Promise<Move[]>): Promise<Move[]> {
  const markets = times(phones / CONSUMERS, (i) => i);
  return (await pMap(markets, open, { concurrency: 25 })).flat();
}

export interface Usage {
  readonly cpuMs: number;
  readonly bytes: number;
}

/** Makes a server answer `usageOf`, and run as it would be deployed. */
export const ENVIRONMENT = {
  NODE_ENV: "production",
  NODE_OPTIONS: `--import ${pathToFileURL(packageFile("dist/bench/peers/probe.js")).href}`,
};

export function nextLine(child: ChildProcess, label: string): Promise<string> {
  const output = required(child.stdout, "output");
  return new Promise((resolve, reject) => {
    const ended = (): void => reject(new Error(`The server ended before it printed its ${label}.`));
    const hear = (chunk: Buffer): void => {
      const value = new RegExp(`^${label} (.*)$`, "m").exec(chunk.toString())?.[1];
      if (value === undefined) return;
      output.off("data", hear);
      child.off("exit", ended);
      resolve(value);
    };
    output.on("data", hear);
    child.once("exit", ended);
  });
}

export async function usageOf({ child }: Contender): Promise<Usage> {
  const line = nextLine(child, "usage");
  child.kill("SIGUSR2");
  return JSON.parse(await line) as Usage;
}

/** Runs a peer's server, which prints its port. */
export async function startPeer(
  name: string,
  ...args: string[]
): Promise<Pick<Contender, "child" | "stop"> & { port: string }> {
  const child = spawn(process.execPath, [packageFile(`dist/bench/peers/${name}Server.js`), ...args], {
    env: { ...process.env, ...ENVIRONMENT },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => child.kill("SIGKILL"));
  const stop = (): Promise<unknown> => (child.kill("SIGKILL"), once(child, "exit"));
  return { child, port: await nextLine(child, "port"), stop };
}
