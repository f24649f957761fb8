import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { UserError } from "../userError.js";

/** What firebase-tools asks for. */
const MIN_JAVA = 21;
const JAVA = process.platform === "win32" ? "java.exe" : "java";

/** Where installers put one folder for each JDK. */
const JVM_FOLDERS = [
  "/usr/lib/jvm",
  "/usr/lib64/jvm",
  "/usr/java",
  "/opt/java",
  "/Library/Java/JavaVirtualMachines",
  "/opt/homebrew/opt",
  "/usr/local/opt",
  join(homedir(), ".sdkman/candidates/java"),
  join(homedir(), ".jdks"),
  "C:\\Program Files\\Eclipse Adoptium",
  "C:\\Program Files\\Java",
];

/** Every program of this name on the search path, with links followed. */
export function onPath(program: string, env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .filter((file) => existsSync(file))
    .map((file) => realpathSync(file));
}

function installedIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => [join(folder, name), join(folder, name, "Contents/Home")]);
}

function majorVersion(home: string): number {
  const { stderr } = spawnSync(join(home, "bin", JAVA), ["-version"], { encoding: "utf8" });
  return Number(/version "(?:1\.)?(\d+)/.exec(stderr ?? "")?.[1] ?? 0);
}

/** The home of a Java that can run the emulators. The default one is often older than another beside it. */
export function findJava(env = process.env, jvmFolders: readonly string[] = JVM_FOLDERS): string {
  const homes = [
    ...(env.JAVA_HOME ? [env.JAVA_HOME] : []),
    ...onPath(JAVA, env).map((file) => dirname(dirname(file))),
    ...jvmFolders.flatMap(installedIn),
  ].filter((home) => existsSync(join(home, "bin", JAVA)));

  let newest = 0;
  for (const home of new Set(homes.map((path) => realpathSync(path)))) {
    newest = Math.max(newest, majorVersion(home));
    if (newest >= MIN_JAVA) return home;
  }
  const found = newest > 0 ? `the newest here is ${newest}` : "none was found";
  throw new UserError(
    `The emulators need Java ${MIN_JAVA} or newer, and ${found}. Install a JDK such as Temurin, or set JAVA_HOME to one.`,
  );
}
