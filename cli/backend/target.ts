import { Option } from "commander";
import { randomUUID } from "node:crypto";
import type { Receipt } from "../../client/receipt.js";
import { show, type Data } from "../../functions/src/core/index.js";
import { getDoc, type Store } from "../../functions/src/runtime/index.js";
import { findRunning } from "../emulators/running.js";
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
  readonly store: Store;
  readonly auth: Admin["auth"];
  /** Writes an action in a user's name, and waits for its receipt. */
  readonly send: (unitPath: string, uid: string, type: string, payload: unknown) => Promise<Receipt>;
}

/** No setting or variable can point a command at a real project: only `--project` does. */
async function connect({ project }: TargetOptions): Promise<Admin> {
  // The SDK takes a quarter of a second to load, which commands without a backend should not pay.
  const { adminOfEmulators, adminOfProject } = await import("./admin.js");
  if (project !== undefined && !/^[a-z][a-z0-9-]{4,29}$/.test(project)) {
    throw new UserError(`--project: ${show(project)} is not the id of a Firebase project.`);
  }
  if (project !== undefined && !project.startsWith("demo-")) return adminOfProject(project);
  const emulators = await findRunning();
  if (emulators) return adminOfEmulators({ ...emulators, projectId: project ?? emulators.projectId });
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
    /default credentials|^app\//.test(`${String(code)} ${String(message)}`)
  );
}

export async function withTarget<T>(
  options: TargetOptions,
  work: (target: Target) => Promise<T>,
): Promise<T> {
  const admin = await connect(options);
  const store = (await import("../../functions/src/runtime/firestoreStore.js")).firestoreStore(
    admin.firestore,
  );
  try {
    return await work({
      store,
      auth: admin.auth,
      send: (unitPath, uid, type, payload) => send(store, unitPath, { uid, type, payload }),
    });
  } catch (error) {
    if (!isUnreachable(error)) throw error;
    throw new UserError(`Cannot reach ${options.project ?? "the emulators"}: ${error.message}`);
  } finally {
    await admin.close();
  }
}
