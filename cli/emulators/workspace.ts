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
import { writeExport, type ExportFiles } from "./exportFiles.js";
import { LOOPBACK, PROJECT_ID } from "./running.js";

export interface WorkspaceOptions {
  /** Serve the web app. */
  readonly web?: boolean;
  /**
   * Where phones will connect. Hosting listens there, and the caller passes the other two ports on. It also turns
   * on the Emulator UI, if that has been downloaded.
   */
  readonly forPhones?: { host: string; hosting: number; auth: number; firestore: number };
  /** The documents and accounts to begin with. */
  readonly startFrom?: ExportFiles;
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
const FOR_PHONES = ["auth", "firestore", "hosting"];
export const IMPORT_FOLDER = "import";

const project = JSON.parse(readFileSync(packageFile("firebase.json"), "utf8")) as FirebaseJson;

export const usualPort = (service: string): number | undefined => project.emulators[service]?.port;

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

/** Lays out a Firebase project in a temporary folder, on free ports. Logs land there too, not in the tree. */
export async function writeWorkspace(folder: string, options: WorkspaceOptions): Promise<void> {
  const { forPhones, startFrom } = options;
  const emulators: Record<string, { host: string; port: number }> = {};
  for (const name of SERVICES) {
    const usual = forPhones && !FOR_PHONES.includes(name) ? usualPort(name) : undefined;
    emulators[name] = { host: LOOPBACK, port: await getPort({ port: usual }) };
  }
  if (forPhones) emulators.hosting = { host: forPhones.host, port: forPhones.hosting };
  if (startFrom) await writeExport(join(folder, IMPORT_FOLDER), startFrom);

  writeFunctions(folder, options.extraFunctions ?? []);
  for (const file of Object.values(project.firestore)) copyFileSync(packageFile(file), join(folder, file));
  const web = options.web && existsSync(packageFile(project.hosting.public));
  if (web) {
    cpSync(packageFile(project.hosting.public), join(folder, "web"), { recursive: true });
    const ports = {
      authPort: forPhones?.auth ?? emulators.auth?.port,
      firestorePort: forPhones?.firestore ?? emulators.firestore?.port,
    };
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
      ui: { ...emulators.ui, enabled: forPhones !== undefined && isDownloaded("ui") },
      singleProjectMode: false,
    },
  });
}
