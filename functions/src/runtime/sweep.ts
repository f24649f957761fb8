import type { AnyGame } from "../core/referee.js";
import { drain } from "./drain.js";
import { describeError, type Env } from "./env.js";
import { eachDoc, parentOf } from "./store.js";

const AT_ONCE = 8;

/** The paths of the pending actions or jobs under one top-level collection, oldest first. */
export async function pendingUnder(
  env: Env,
  collection: string,
  kind: "actions" | "jobs",
): Promise<string[]> {
  const paths: string[] = [];
  const pending = eachDoc(env.store, {
    collection: kind,
    group: true,
    where: [["status", "==", "pending"]],
    orderBy: [["createdAt", "asc"]],
  });
  for await (const { path } of pending) if (path.startsWith(`${collection}/`)) paths.push(path);
  return paths;
}

/** Visits every path, a few at a time. One that fails is logged, and waits for the next sweep. */
export async function visitEach(
  env: Env,
  paths: Iterable<string>,
  visit: (path: string) => Promise<void>,
): Promise<void> {
  const queue = [...paths].values();
  const worker = async (): Promise<void> => {
    for (const path of queue) {
      await visit(path).catch((error: unknown) =>
        env.log("error", "sweep-failed", { path, ...describeError(error) }),
      );
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

/** Makes up for lost events: drains every unit that has a pending action or is in play. */
export async function sweep<State>(env: Env, game: AnyGame<State>): Promise<void> {
  const { collection } = game.contract;
  const units = new Set((await pendingUnder(env, collection, "actions")).map(parentOf));
  const inPlay = eachDoc(env.store, {
    collection: "state",
    group: true,
    where: [
      ["collection", "==", collection],
      ["sweepUntil", ">", new Date(env.now())],
    ],
    orderBy: [["sweepUntil", "asc"]],
  });
  for await (const { path } of inPlay) units.add(parentOf(path));
  await visitEach(env, units, (path) => drain(env, game, path));
}
