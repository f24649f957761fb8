import { codeFor, ok, randomFor, type Random, type Result } from "../../core/index.js";
import { weekOf } from "../clock/calendar.js";
import { checkClubName, tidyName } from "../names/checkName.js";
import { clubNameKey } from "../names/clubNameKey.js";
import { npcIdentity } from "../names/placeNames.js";
import { drawSeasonsLeft } from "../players/contractLength.js";
import { generatePlayer } from "../players/generatePlayer.js";
import { calculateSalary } from "../players/salary.js";
import { generateSquad } from "../players/squad.js";
import { dealNpcStrength, talentPoolOf } from "../players/strength.js";
import { refuse } from "../refusals.js";
import { generateManager } from "../staff/clubManager.js";
import { generateStadium } from "../staff/stadium.js";
import { generateCoaches, generateScouts } from "../staff/staff.js";
import { BLANK_SLATE, file, isNpc, type Club } from "./club.js";
import { post, type Posting } from "./events.js";
import { book, weeklyIncome } from "./finances.js";
import { drawKit } from "./kit.js";
import { bidsOf, closeOffer } from "./openOffers.js";
import { message, story } from "./paperwork.js";
import { drawShardKey } from "./shardKey.js";
import { contractFor, footballerOf, newcomer } from "./squadPlayer.js";

/** What a new club needs to know of its world. */
export type Birthplace = Pick<Club, "seed" | "settings" | "tick"> & { readonly id: string };

export type ClubName = Pick<Club, "name" | "nameKey">;
type Charter = ClubName & Pick<Club, "id" | "nation" | "kit" | "chairman" | "manager" | "strength">;

export const playerIdAt = (clubId: string, number: number): string => `${clubId}-${number}`;

/** A name as it is stored, and the key that makes it unique. */
export function clubName(typed: string): Result<ClubName> {
  const name = tidyName(typed);
  const verdict = checkClubName(name);
  return verdict.ok
    ? ok({ name, nameKey: clubNameKey(name) })
    : refuse("bad-name", verdict.reason, { field: "name" });
}

/** People's clubs and NPC clubs alike: the squad and its contracts, the staff, the stadium and the capital. */
function generateClub(random: Random, world: Birthplace, charter: Charter): Club {
  const { seed, settings, tick } = world;
  const idOf = (index: number): string => playerIdAt(charter.id, index + 1);
  // A chairman who comes after the warning about ending contracts must not lose players unawares.
  const isLate = weekOf(world) >= settings.calendar.weeksPerSeason - settings.squad.warningWeeks;
  const fewestSeasons = isLate && charter.chairman !== null ? 2 : 1;
  const players = generateSquad(random, { ...charter, idOf }, settings.players).map((player) => {
    const seasons = Math.max(fewestSeasons, drawSeasonsLeft(random, player, settings.players));
    const contract = contractFor(seasons, calculateSalary(player, settings.players), world);
    return newcomer(player, contract, world);
  });
  const club: Club = {
    worldId: world.id,
    seed,
    settings,
    tick,
    foundedTick: tick,
    seenTick: tick,
    following: charter.strength,
    spot: drawShardKey(random),
    ...charter,
    stadium: generateStadium(random, charter, settings.players),
    coaches: generateCoaches(random, charter, settings.players),
    scouts: generateScouts(random, charter, settings.players),
    cash: 0,
    players,
    freeAgents: [],
    offers: [],
    signingsThisSeason: 0,
    searchesLeft: 0,
    papers: [],
    papersFiled: 0,
    playersRaised: players.length,
    ...BLANK_SLATE,
  };
  const capital = weeklyIncome({ ...club, division: 1 }) * settings.finance.startingWeeks;
  return book(club, { kind: "capital", about: "Founding capital", amount: capital });
}

const CLUB_ID_LENGTH = 10;

/** @param taken How many clubs were founded under this name before, and have since been renamed. */
export function clubIdFor(world: Birthplace, nameKey: string, taken: number): string {
  return codeFor(CLUB_ID_LENGTH, world.seed, "club", nameKey, taken);
}

/**
 * A person's club. All are equally strong, and none has a manager until its chairman appoints one.
 * @param order Where its story lies within the tick.
 */
export function foundClub(
  world: Birthplace,
  founder: Omit<Charter, "manager" | "strength">,
  order = 0,
): Club {
  const strength = world.settings.players.squad.humanStrength;
  const club = generateClub(randomFor(world.seed, "founding", founder.id), world, {
    ...founder,
    manager: null,
    strength,
  });
  const text = `${club.name} of ${club.nation} will play at ${club.stadium.name}, with ${club.players.length} players.`;
  return file(
    { ...club, order },
    story({ topic: "founding", headline: `A new club: ${club.name}`, text, clubIds: [club.id] }),
    message("club", `Welcome to ${club.name}, chairman. Your first task is to appoint a manager.`),
  );
}

export const npcClubId = (index: number): string => `npc${index + 1}`;

/** They are no better than a new chairman's own players, since whoever is quickest has them for nothing. */
function withFreeAgents(club: Club): Club {
  const { squad, players } = club.settings;
  const random = randomFor(club.seed, "free agents", club.id);
  const pool = talentPoolOf(Math.min(club.strength, players.squad.humanStrength), players);
  const freeAgents = Array.from({ length: squad.freeAgents }, (_, index) =>
    footballerOf(
      generatePlayer(random, { id: playerIdAt(club.id, club.playersRaised + index + 1), pool }),
      club,
    ),
  );
  return { ...club, freeAgents, playersRaised: club.playersRaised + freeAgents.length };
}

/** @param strongest For a club that is made to fill a division of newcomers. */
export function foundNpcClub(world: Birthplace, index: number, strongest = Infinity): Club {
  const id = npcClubId(index);
  const random = randomFor(world.seed, "founding", id);
  const { name, nation } = npcIdentity(world.seed, index);
  const club = generateClub(random, world, {
    id,
    name,
    nameKey: clubNameKey(name),
    nation,
    kit: drawKit(random),
    chairman: null,
    manager: generateManager(random, nation),
    strength: Math.min(strongest, dealNpcStrength(index, world.settings.players)),
  });
  return withFreeAgents(club);
}

/** The club keeps its manager, or is given one if its chairman left before appointing any. */
export function handToNpc(club: Club): Result<Posting[]> {
  if (isNpc(club)) return refuse("already-npc", `${club.name} are an NPC club already.`, { club: club.name });
  const manager = club.manager ?? generateManager(randomFor(club.seed, "caretaker", club.id), club.nation);
  const withdrawn = bidsOf(club).flatMap((bid) => closeOffer(bid, "withdrawn", "The buyer has new owners."));
  return ok([...withdrawn, post(club, { type: "handedToNpc", manager })]);
}
