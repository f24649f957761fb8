// Loaded into firebase-tools before it starts, so that nothing it starts can outlive the launcher.
import childProcess, { type SpawnOptions } from "node:child_process";
import { removeWorkspace } from "./cleanUp.js";

// It would put each Java emulator in a process group of its own, out of reach of one signal.
const { spawn } = childProcess;
childProcess.spawn = ((command: string, args: string[], options?: SpawnOptions) =>
  Array.isArray(args)
    ? spawn(command, args, { ...options, detached: false })
    : spawn(command, args)) as typeof spawn;

const workspace = process.cwd();

function end(): void {
  try {
    removeWorkspace(workspace, process.pid);
  } finally {
    process.kill(-process.pid, "SIGKILL");
  }
}

// The channel closes even when the launcher is killed outright, which can happen before this module has loaded.
if (!process.connected) end();
process.on("disconnect", end);
process.channel?.unref();
