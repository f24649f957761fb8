import { randomFor } from "../../core/index.js";
import { weekOf, weeksPassed } from "../clock/calendar.js";
import { activityLevel } from "../clock/window.js";
import { isNpc, type Club } from "../club/club.js";
import { scoutingCapacity, USUAL_SCOUTING_CAPACITY } from "../staff/scout.js";
import { spareCash, usualCash } from "./budget.js";

/** 0 for nothing, 1 for the usual amount, and towards 2 for plenty. */
const comparedWith = (usual: number, amount: number): number => (2 * amount) / (amount + usual);

/** The chance of each search that an NPC club might make this week. Each can end in one bid. */
export function bidChance(club: Club): number {
  const { npc, calendar } = club.settings;
  const activity = activityLevel(weekOf(club), calendar);
  if (activity === 0 || spareCash(club) <= 0) return 0;
  const cash = comparedWith(usualCash(club), spareCash(club));
  const scouting = comparedWith(USUAL_SCOUTING_CAPACITY, scoutingCapacity(club.scouts));
  const signings = npc.perSigning ** club.signingsThisSeason;
  return Math.min(1, npc.searchChance * activity * cash * scouting * signings);
}

export function searchesThisWeek(club: Club): number {
  const chance = isNpc(club) ? bidChance(club) : 0;
  if (chance === 0) return 0;
  const random = randomFor(club.seed, "appetite", club.id, weeksPassed(club));
  const draws = Array.from({ length: club.settings.npc.searchesPerWeek }, () => random.chance(chance));
  return draws.filter(Boolean).length;
}
