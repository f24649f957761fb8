import getPort from "get-port";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageFile } from "../packageFiles.js";
import { isDownloaded } from "./binaries.js";
import { UserError } from "../userError.js";
import { LOOPBACK, PROJECT_ID } from "./running.js";

export interface WorkspaceOptions {
  /** Serve the web app. */
  readonly web?: boolean;
  /** Use the ports of firebase.json where they are free, and the Emulator UI if that has been downloaded. */
  readonly forPeople?: boolean;
  /** The app's port. */
  readonly port?: number;
  /** Firestore and Auth alone, so that no trigger changes anything. */
  readonly dataOnly?: boolean;
  /** Further modules whose exports become functions. */
  readonly extraFunctions?: readonly string[];
}

interface FirebaseJson {
  readonly firestore: { readonly rules: string; readonly indexes: string };
  readonly hosting: { readonly public: string };
  readonly emulators: Readonly<Record<string, { readonly port: number } | undefined>>;
}

const SERVICES = [
  "auth",
  "firestore",
  "functions",
  "pubsub",
  "hosting",
  "hub",
  "logging",
  "eventarc",
  "tasks",
  "ui",
];

const project = JSON.parse(readFileSync(packageFile("firebase.json"), "utf8")) as FirebaseJson;

const writeJson = (path: string, value: unknown): void => writeFileSync(path, JSON.stringify(value, null, 2));

/** The emulator restarts when its source folder changes, so it gets a folder that only points to the build. */
function writeFunctions(folder: string, extra: readonly string[]): void {
  const source = join(folder, "functions");
  const modules = [packageFile("functions/lib/index.js"), ...extra];
  mkdirSync(source);
  writeFileSync(
    join(source, "index.js"),
    modules.map((file) => `export * from ${JSON.stringify(pathToFileURL(file).href)};\n`).join(""),
  );
  const dependencies = { "firebase-admin": "*", "firebase-functions": "*" };
  writeJson(join(source, "package.json"), { type: "module", main: "index.js", dependencies });
  copyFileSync(packageFile("functions/.env"), join(source, ".env"));
  const sdk = createRequire(import.meta.url).resolve("firebase-functions");
  symlinkSync(
    join(sdk.slice(0, sdk.lastIndexOf("node_modules")), "node_modules"),
    join(folder, "node_modules"),
    "junction",
  );
}

/**
 * Lays out a Firebase project in a temporary folder, on free ports. Logs land there too, not in the tree. Returns the
 * flags that start it.
 */
export async function writeWorkspace(folder: string, options: WorkspaceOptions): Promise<string[]> {
  const emulators: Record<string, { host: string; port: number }> = {};
  for (const name of SERVICES) {
    const asked = name === "hosting" ? options.port : undefined;
    const port = await getPort({
      port: asked ?? (options.forPeople ? project.emulators[name]?.port : undefined),
    });
    if (asked && port !== asked)
      throw new UserError(`Another program has taken port ${asked}. Choose another with --port.`);
    emulators[name] = { host: LOOPBACK, port };
  }
  const hasUi = options.forPeople === true && isDownloaded("ui");

  writeFunctions(folder, options.extraFunctions ?? []);
  for (const file of Object.values(project.firestore)) copyFileSync(packageFile(file), join(folder, file));
  const web = options.web && existsSync(packageFile(project.hosting.public));
  if (web) {
    cpSync(packageFile(project.hosting.public), join(folder, "web"), { recursive: true });
    const ports = { authPort: emulators.auth?.port, firestorePort: emulators.firestore?.port };
    writeJson(join(folder, "web/emulators.json"), { projectId: PROJECT_ID, ...ports });
  }
  writeJson(join(folder, "firebase.json"), {
    firestore: project.firestore,
    functions: { source: "functions", runtime: "nodejs24" },
    ...(web && { hosting: { ...project.hosting, public: "web" } }),
    emulators: {
      ...emulators,
      hosting: web ? emulators.hosting : undefined,
      firestore: { ...emulators.firestore, websocketPort: await getPort() },
      ui: { ...emulators.ui, enabled: hasUi },
      singleProjectMode: false,
    },
  });
  return [...(options.dataOnly ? ["--only", "firestore,auth"] : []), ...(hasUi ? ["--ui"] : [])];
}
