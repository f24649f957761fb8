// Loaded into firebase-tools before it starts, so that nothing it starts can outlive the launcher.
import childProcess, { type SpawnOptions } from "node:child_process";
import { rmSync } from "node:fs";

// It would put each Java emulator in a process group of its own, out of reach of one signal.
const { spawn } = childProcess;
childProcess.spawn = ((command: string, args: string[], options?: SpawnOptions) =>
  Array.isArray(args)
    ? spawn(command, args, { ...options, detached: false })
    : spawn(command, args)) as typeof spawn;

// The channel closes even when the launcher is killed outright, and can clean up nothing itself.
const workspace = process.cwd();
process.on("disconnect", () => {
  try {
    rmSync(workspace, { recursive: true, force: true });
  } finally {
    process.kill(-process.pid, "SIGKILL");
  }
});
process.channel?.unref();
