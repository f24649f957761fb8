import { Option } from "commander";
import { randomUUID } from "node:crypto";
import type { Receipt } from "../../client/index.js";
import { show, type Data } from "../../functions/src/core/index.js";
import { firestoreStore, getDoc, type Store } from "../../functions/src/runtime/index.js";
import { findRunning, type Emulators } from "../emulators/running.js";
import { UserError } from "../userError.js";
import type { Admin } from "./admin.js";
import { poll } from "./poll.js";

export const projectOption = (): Option =>
  new Option("--project <id>", "a deployed Firebase project; without it, the emulators that are running");

export interface TargetOptions {
  readonly project?: string;
}

/** A backend that outlives the command, as its admin sees it. */
export interface Target {
  readonly projectId: string;
  /** Undefined for a deployed project. */
  readonly emulators?: Emulators;
  readonly store: Store;
  readonly auth: Admin["auth"];
  /** Writes an action in a user's name, and waits for its receipt. */
  readonly send: (unitPath: string, uid: string, type: string, payload: unknown) => Promise<Receipt>;
}

/** No setting or variable can point a command at a real project: only `--project` does. */
async function locate({ project }: TargetOptions): Promise<Pick<Target, "projectId" | "emulators">> {
  if (project !== undefined && !/^[a-z][a-z0-9-]{4,29}$/.test(project)) {
    throw new UserError(`--project: ${show(project)} is not the id of a Firebase project.`);
  }
  if (project !== undefined && !project.startsWith("demo-")) return { projectId: project };
  const emulators = await findRunning();
  if (emulators) {
    const projectId = project ?? emulators.projectId;
    return { projectId, emulators: { ...emulators, projectId } };
  }
  throw new UserError(
    "No emulators are running. Start them with `npm start`, or name a project with --project.",
  );
}

async function send(store: Store, unitPath: string, action: Data): Promise<Receipt> {
  const path = `${unitPath}/actions/${randomUUID()}`;
  const data = { ...(JSON.parse(JSON.stringify(action)) as Data), status: "pending", createdAt: new Date() };
  await store.commit([{ op: "create", path, data }]);
  const { status, result, refusal } = await poll(`the receipt of ${path}`, async () => {
    const settled = (await getDoc(store, path))?.data;
    return settled?.status !== "pending" && settled;
  });
  return (status === "applied" ? { status, result } : { status, refusal }) as Receipt;
}

/** gRPC's NOT_FOUND, PERMISSION_DENIED, UNAVAILABLE and UNAUTHENTICATED. */
const UNREACHABLE = [5, 7, 14, 16];

function isUnreachable(error: unknown): error is Error {
  const { code, message } = error as { code?: unknown; message?: unknown };
  return (
    UNREACHABLE.includes(Number(code)) ||
    /default credentials|invalid_grant|^app\/|^auth\/(insufficient-permission|internal-error)/.test(
      `${String(code)} ${String(message)}`,
    )
  );
}

export async function withTarget<T>(
  options: TargetOptions,
  work: (target: Target) => Promise<T>,
): Promise<T> {
  const { projectId, emulators } = await locate(options);
  // Firebase Auth is slow to load, which commands without a backend should not pay for.
  const { adminOfEmulators, adminOfProject } = await import("./admin.js");
  const admin = emulators ? adminOfEmulators(emulators) : adminOfProject(projectId);
  const store = firestoreStore(admin.firestore);
  try {
    return await work({
      projectId,
      emulators,
      store,
      auth: admin.auth,
      send: (unitPath, uid, type, payload) => send(store, unitPath, { uid, type, payload }),
    });
  } catch (error) {
    if (!isUnreachable(error)) throw error;
    if (emulators) throw new UserError(`Cannot reach the emulators: ${error.message}`);
    throw new UserError(
      `Cannot reach ${projectId}: ${error.message}\nSign in with \`gcloud auth application-default login\`, as someone with ` +
        "the IAM roles Cloud Datastore User, Firebase Authentication Admin and Service Usage Consumer.",
    );
  } finally {
    await admin.close();
  }
}
