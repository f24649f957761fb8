// Invented towns, and the clubs and stadiums that are named after them.
import { randomFor, required, type Random } from "../../core/index.js";
import { NATIONS, stockOf, type Nation } from "./nation.js";

export function townCount(nation: Nation): number {
  const { townStarts, townEndings } = stockOf(nation);
  return townStarts.length * townEndings.length;
}

/** The nation's invented town with this number, from 0 to below `townCount`. */
export function townName(nation: Nation, number: number): string {
  const { townStarts, townEndings } = stockOf(nation);
  const start = required(townStarts[number % townStarts.length], "start of a town's name");
  const ending = required(townEndings[Math.floor(number / townStarts.length)], "ending of a town's name");
  return /^\p{Lu}/u.test(ending) ? `${start} ${ending}` : start + ending;
}

/** Named after an invented place, as grounds are after their street or district, so it outlasts a club's renaming. */
export function stadiumName(random: Random, nation: Nation): string {
  const place = townName(nation, random.int(0, townCount(nation) - 1));
  return random.pick(stockOf(nation).stadiumForms).replace("#", place);
}

export interface NpcIdentity {
  readonly name: string;
  readonly nation: Nation;
}

/** A prime above every nation's number of towns, so that stepping by it visits each town once. */
const TOWN_STEP = 1021;

const FIRST_FOUNDING_YEAR = 1880;

/**
 * The name and nation of a world's NPC club, by its index from 0. No two indexes share a name's key, so shards can
 * name their clubs without asking each other. Nations take turns; a nation uses all of its towns before any gets a
 * second club, and adds founding years once every town has a club of every form.
 */
export function npcIdentity(seed: string, index: number): NpcIdentity {
  const random = randomFor(seed, "npc names");
  const nation = required(random.shuffle(NATIONS)[index % NATIONS.length], `nation of club ${index}`);
  const { clubForms } = stockOf(nation);
  const towns = townCount(nation);

  const earlierInNation = Math.floor(index / NATIONS.length);
  const earlierInTown = Math.floor(earlierInNation / towns);
  const town = (randomFor(seed, "npc towns", nation).int(0, towns - 1) + earlierInNation * TOWN_STEP) % towns;
  const form = required(clubForms[(town + earlierInTown) % clubForms.length], "form of a club's name");
  const name = form.replace("#", townName(nation, town));

  const namesakes = Math.floor(earlierInTown / clubForms.length);
  return { nation, name: namesakes === 0 ? name : `${name} ${FIRST_FOUNDING_YEAR + namesakes}` };
}
