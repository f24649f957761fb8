import { ok, randomFor, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { generateManager } from "../staff/clubManager.js";
import { isNpc, type Club } from "./club.js";
import { post, type Posting } from "./events.js";

/** The club keeps its manager, or is given one if its chairman left before appointing any. */
export function handToNpc(club: Club): Result<Posting[]> {
  if (isNpc(club)) return refuse("already-npc", `${club.name} are an NPC club already.`, { club: club.name });
  const manager = club.manager ?? generateManager(randomFor(club.seed, "caretaker", club.id), club.nation);
  return ok([post(club, { type: "handedToNpc", manager })]);
}
