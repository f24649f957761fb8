import { hostMember, joinCodeViews, memberViews, type Views } from "../../core/index.js";
import { dateOf, isWindowOpen, nextWindowWeek, slotOf, windowWeeksLeft } from "../clock/calendar.js";
import { FORMATIONS, STYLES } from "../match/index.js";
import { NATIONS } from "../names/nation.js";
import { WORLDS } from "../paths.js";
import { PLAYING_STYLES } from "../players/playingStyle.js";
import { HALTED } from "../refusals.js";
import { nextTickAt } from "./clock.js";
import type { OperationsView, WorldView } from "./viewSchemas.js";
import { isBuilding, type World } from "./world.js";

function statusOf(world: World): WorldView["status"] {
  if (world.run?.failure) return "halted";
  if (isBuilding(world)) return "building";
  return world.paused ? "paused" : "running";
}

function edgesOf(plans: Record<string, { readonly beats: readonly string[] }>) {
  return Object.entries(plans).map(([name, { beats }]) => ({ name, beats: [...beats] }));
}

function publicFace(world: World): WorldView {
  const { name, timeZone, inviteOnly, tick, settledTick, run, clubs } = world;
  const { league } = world.settings;
  const status = statusOf(world);
  return {
    name,
    timeZone,
    inviteOnly,
    status,
    tick,
    settledTick,
    clubs,
    ...(status === "halted" && { halted: HALTED.refusal }),
    date: dateOf(world),
    slot: tick === 0 ? null : slotOf(tick),
    busy: run !== null && status !== "halted",
    nextTickAt: world.paused ? null : nextTickAt(world),
    window: {
      open: isWindowOpen(world),
      weeksLeft: windowWeeksLeft(world),
      nextOpensInWeek: nextWindowWeek(world) ?? null,
    },
    smallestBid: world.settings.offers.smallest,
    nations: [...NATIONS],
    playingStyles: [...PLAYING_STYLES],
    league: league
      ? {
          divisions: world.divisions,
          scores: league.scores,
          formations: edgesOf(FORMATIONS),
          styles: edgesOf(STYLES),
        }
      : null,
  };
}

export function worldViews(world: World): Views {
  const { joinCode, operators, damagedClubs, missingClubs, settings } = world;
  const operations: OperationsView = {
    joinCode,
    operators,
    damagedClubs,
    ...(missingClubs && { missingClubs }),
    settings,
    failure: world.run?.failure ?? null,
  };
  return {
    "": publicFace(world),
    "operations/current": operations,
    ...memberViews(operators.map((uid) => ({ ...hostMember(uid), signupStatus: "complete" }))),
    ...joinCodeViews(WORLDS, world.id, [{ code: joinCode, opens: "join", title: world.name }]),
  };
}
