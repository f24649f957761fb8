import type { Command } from "commander";
import { randomUUID } from "node:crypto";
import { resultOf } from "../../client/common.js";
import { check, idSchema, SERVER } from "../../functions/src/core/index.js";
import {
  describeDate,
  FOOTBALL_LIMITS,
  footballWorldContract,
  type WorldView,
} from "../../functions/src/football/index.js";
import type { Store } from "../../functions/src/runtime/index.js";
import { poll } from "../backend/poll.js";
import { dataOption, projectOption, withTarget, type TargetOptions } from "../backend/locate.js";
import { send, trustedUidOf, type Target } from "../backend/target.js";
import { findUnit } from "../commands/unitPath.js";
import { JsonFile } from "../files/jsonFile.js";
import { jsonOption, wholeNumber } from "../options.js";
import { print, type Report } from "../output/report.js";
import { UserError } from "../userError.js";
import { readWorldFile, warnOfSeed } from "./worldFile.js";
import { worldSettledAt } from "./worldProgress.js";

type Options = TargetOptions & { readonly json?: boolean };
type TickOptions = Options & { readonly week?: boolean; readonly count: number };
type CreateOptions = Options & { readonly id?: string; readonly operator?: string[] };

const WORLDS = footballWorldContract.collection;
const WORLDS_NAMED = 10;

/** Without a name, the backend's only world. */
async function chooseWorld(store: Store, typed: string | undefined): Promise<string> {
  if (typed !== undefined) {
    const path = await findUnit(store, typed, [WORLDS]);
    if (path.split("/").length > 2) throw new UserError(`${path} is not a world, but lies in one.`);
    return path;
  }
  const { docs } = await store.query({ collection: WORLDS, limit: WORLDS_NAMED });
  const [only, another] = docs;
  if (!only) throw new UserError("There is no football world. Make one with `roundkeeper create-world`.");
  if (another) throw new UserError(`Name a world, such as one of: ${docs.map(({ id }) => id).join(", ")}.`);
  return only.path;
}

function settled({ store }: Target, path: string, tick: number): Promise<WorldView> {
  return poll(`tick ${tick} of ${path}`, () => worldSettledAt(store, path, tick));
}

async function tick(
  target: Target,
  typed: string | undefined,
  { week, count }: TickOptions,
): Promise<Report> {
  const path = await chooseWorld(target.store, typed);
  const result = await resultOf(send(target, path, SERVER, "advance", { by: week ? "week" : "slot", count }));
  const last = footballWorldContract.actions.advance.result.parse(result).tick;
  // One tick at a time, so that patience runs out only when the world stands still.
  let world = await settled(target, path, 0);
  while (world.settledTick < last) world = await settled(target, path, world.settledTick + 1);
  const { name, slot, date, window } = world;
  const market = window.open ? "open" : "closed";
  return {
    json: { path, tick: world.tick, slot, date, window },
    text: `${name} has had tick ${world.tick}: slot ${slot}, ${describeDate(date)}. The transfer window is ${market}.`,
  };
}

async function createWorld(file: string, options: CreateOptions): Promise<Report> {
  const plan = readWorldFile(JsonFile.read(file));
  warnOfSeed(plan);
  const id = check(idSchema, options.id ?? randomUUID().slice(0, 8));
  if (!id.ok) throw new UserError(`--id: ${id.problems.map(({ message }) => message).join("; ")}.`);
  const path = `${WORLDS}/${id.value}`;
  return withTarget(options, async (target) => {
    const named = (options.operator ?? []).map(async (user) =>
      user.includes("@") ? trustedUidOf(target, user) : user,
    );
    const operators = [...plan.operators, ...(await Promise.all(named))];
    const result = await resultOf(send(target, path, SERVER, "create", { ...plan, operators }));
    const { joinCode } = footballWorldContract.actions.create.result.parse(result);
    const { name, clubs } = await settled(target, path, 0);
    return {
      json: { path, joinCode, clubs },
      text: `${name} is ready at ${path}, with ${clubs} NPC clubs. Its join code is ${joinCode}.`,
    };
  });
}

async function addOperator(target: Target, user: string, typed: string | undefined): Promise<Report> {
  const [path, uid] = [await chooseWorld(target.store, typed), await trustedUidOf(target, user)];
  await resultOf(send(target, path, SERVER, "addOperator", { uid }));
  await target.users.setRole(uid, "operator", true);
  return { json: { path, uid }, text: `${user} has the role operator, and runs ${path}.` };
}

export function addWorldCommands(program: Command): void {
  program
    .command("add-operator")
    .description("let a user run a football world, and give them the operator role")
    .argument("<user>", "an email address or a uid")
    .argument("[world]", "its id or path (default: the only world)")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (user: string, world: string | undefined, options: Options) => {
      print(await withTarget(options, (target) => addOperator(target, user, world)), options);
    });
  program
    .command("tick")
    .description("run a football world's next slot now, whatever the time")
    .argument("[world]", "its id or path (default: the only world)")
    .option("--week", "run on until the next week has opened")
    .option("--count <number>", "how many slots or weeks", wholeNumber(1, FOOTBALL_LIMITS.advanceCount), 1)
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (world: string | undefined, options: TickOptions) => {
      print(await withTarget(options, (target) => tick(target, world, options)), options);
    });
  program
    .command("create-world")
    .description("create a football world, and wait until its NPC clubs are there")
    .argument("<file>", "a world file, such as seed/football/world.json")
    .option("--id <id>", "the world's id (default: a random one)")
    .option(
      "--operator <user...>",
      "who may run it, by email address or uid; each also needs the operator role",
    )
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (file: string, options: CreateOptions) => print(await createWorld(file, options), options));
}
