// Scripted chairmen. They know only what an app can read, and their moves pass the checks that a person's do.

import { randomFor, ok, type Result } from "../../core/index.js";
import { weekOf, isWindowOpen } from "../clock/calendar.js";
import { isNpc, everyoneAt, type Club } from "../club/club.js";
import { salaryExpectedAt, seasonsLeft, renew } from "../club/contracts.js";
import { post, type Posting } from "../club/events.js";
import { weeklyIncome, wageBill } from "../club/finances.js";
import { foundClub, type Birthplace } from "../club/founding.js";
import { drawKit } from "../club/kit.js";
import { poundsBid, openOffer, bidsOf } from "../club/openOffers.js";
import { shownValue, type Footballer, type SquadPlayer } from "../club/squadPlayer.js";
import { setTactics, tacticsOf, teamSheetOf } from "../club/team.js";
import { STYLES, automaticTactics } from "../match/tactics.js";
import type { TeamSheet } from "../match/teamSheet.js";
import { presenceOf } from "../moves/ownClub.js";
import { promiseOf } from "../npc/budget.js";
import { PLAYING_STYLES } from "../players/playingStyle.js";
import { listForAuction } from "../transfers/auctions.js";
import { draftOffer } from "../transfers/bid.js";
import { completeAtCounter, nowOrNever, completeTransfer } from "../transfers/completion.js";
import { feeRange } from "../transfers/gifts.js";
import { signFreeAgent } from "../transfers/signing.js";
import type { MemoryWorld } from "./memoryWorld.js";

/** "with spares" plays as "sensible" does, with the same first squad, and takes all that three more accounts can give. */
export type Script = "sensible" | "idle" | "with spares";

export const clubIdOf = (script: Script): string => (script === "idle" ? "idle" : "sensible");
const SPARES = ["spare1", "spare2", "spare3"];

export function foundClubsOf(world: MemoryWorld, now: Birthplace, script: Script): void {
  for (const id of [clubIdOf(script), ...(script === "with spares" ? SPARES : [])]) {
    const kit = drawKit(randomFor(now.seed, "kit", id));
    world.add(foundClub(now, { id, name: id, nameKey: id, nation: "England", kit, chairman: id }));
  }
}

/** Whether the rules allowed it. */
function attempt(world: MemoryWorld, decision: Result<Posting[]>): boolean {
  if (decision.ok) world.post(decision.value);
  return decision.ok && decision.value.length > 0;
}

/** Points by which he would better the weakest who plays his position in the side. */
function improvementBy(sheet: TeamSheet, { position, overall }: Footballer): number {
  const rivals = sheet.eleven.filter(({ playsAs }) => playsAs === position);
  return rivals.length === 0 ? 0 : overall - Math.min(...rivals.map(({ player }) => player?.overall ?? 0));
}

const sideOf = (club: Club): TeamSheet =>
  teamSheetOf({ ...club, players: club.players.map(({ fitAgainWeek, ban, ...player }) => player) }, 0);

const KEPT = 20;
const CASH_WEEKS = 6;
const OLDEST_SIGNING = 28;
const LEAST_IMPROVEMENT = 2;
const BID_SHARE = 1.1;

/** The players beyond the side and its most promising cover, worst first. */
function surplusOf(club: Club): SquadPlayer[] {
  const starters = sideOf(club).eleven.map(({ player }) => player?.id);
  const others = club.players.filter(({ id }) => !starters.includes(id));
  return others
    .sort((a, b) => promiseOf(club, a) - promiseOf(club, b))
    .slice(0, Math.max(0, club.players.length - KEPT));
}

/** He spends what he has but a few weeks' income, and pays no more wages than come in. */
function isAffordable(club: Club, fee: number, player: Footballer): boolean {
  const spare = club.cash - poundsBid(club) - fee - CASH_WEEKS * weeklyIncome(club);
  const wages = wageBill(club.players) + salaryExpectedAt(club, player);
  return spare >= 0 && wages <= weeklyIncome(club) + spare / club.settings.calendar.weeksPerSeason;
}

/** Signs, or bids for, the player at an NPC club who would improve the side most for his price. */
function strengthen(world: MemoryWorld, club: Club): void {
  const sheet = sideOf(club);
  const targets = world.clubs.filter(isNpc).flatMap((holder) =>
    everyoneAt(holder)
      .filter((player) => player.age <= OLDEST_SIGNING && improvementBy(sheet, player) >= LEAST_IMPROVEMENT)
      .map((player) => ({
        holder,
        player,
        fee: "contract" in player ? Math.round(shownValue(player, club.settings) * BID_SHARE) : 0,
      }))
      .filter(({ player, fee }) => isAffordable(club, fee, player)),
  );
  const worth = ({ player, fee }: (typeof targets)[number]): number =>
    (improvementBy(sheet, player) + (promiseOf(club, player) - player.overall) / 2) /
    (fee + 100 * salaryExpectedAt(club, player));
  const best = targets.sort((a, b) => worth(b) - worth(a)).slice(0, 5);
  // He does not ask the same club week after week.
  const shuffled = randomFor(club.seed, "chairman", club.id, club.tick).shuffle(best);
  shuffled.some(({ holder, player, fee }) => {
    if (fee === 0) return attempt(world, signFreeAgent(club, holder, player.id));
    const offer = draftOffer(club, holder, { playerId: player.id, amount: fee });
    return offer.ok && attempt(world, ok(openOffer(offer.value)));
  });
}

/** Plays a style that has the edge on the next opponent's. */
function prepareMatch(world: MemoryWorld, club: Club): void {
  const fixtures = world.divisions[(club.division ?? 0) - 1]?.fixtures ?? [];
  const next = fixtures.find(({ home, away, score }) => !score && [home, away].includes(club.id));
  const theirs = next && tacticsOf(world.club(next.home === club.id ? next.away : next.home)).style;
  const style = theirs && PLAYING_STYLES.find((one) => STYLES[one].beats.includes(theirs));
  if (style) attempt(world, setTactics(club, automaticTactics(style)));
}

function playSensibly(world: MemoryWorld, id: string): void {
  const club = (): Club => world.club(id);
  world.post([...presenceOf(club()), post({ id }, { type: "trainingSet", focus: "attack" })]);
  prepareMatch(world, club());
  for (const bid of bidsOf(club()).filter(({ counter }) => counter !== undefined))
    world.post(completeAtCounter(world.club(bid.seller.id), club(), bid).postings);
  if (weekOf(club()) === club().settings.calendar.weeksPerSeason) {
    const surplus = surplusOf(club());
    for (const player of club().players)
      if (seasonsLeft(club(), player.contract) === 1 && !surplus.includes(player))
        attempt(world, renew(club(), player));
  }
  if (!isWindowOpen(club())) return;
  for (const player of surplusOf(club())) if (!player.listed) attempt(world, listForAuction(club(), player));
  strengthen(world, club());
}

/** A bid, accepted at once. */
function deal(world: MemoryWorld, buyer: Club, seller: Club, playerId: string, amount: number): void {
  const offer = draftOffer(buyer, seller, { playerId, amount });
  if (!offer.ok) return;
  world.post(openOffer(offer.value));
  world.post(
    nowOrNever(offer.value, completeTransfer(world.club(seller.id), world.club(buyer.id), offer.value)),
  );
}

/** The spare sells its best for the least that is allowed, and buys the main club's worst for the most. */
function takeGifts(world: MemoryWorld, id: string, spareId: string): void {
  const [main, spare] = [() => world.club(id), () => world.club(spareId)];
  world.post(presenceOf(spare()));
  if (!isWindowOpen(main())) return;
  const sheet = sideOf(main());
  const [star] = spare().players.toSorted((a, b) => improvementBy(sheet, b) - improvementBy(sheet, a));
  if (star && improvementBy(sheet, star) >= LEAST_IMPROVEMENT) {
    const { lowest } = feeRange(main(), spare(), star);
    if (isAffordable(main(), lowest, star)) deal(world, main(), spare(), star.id, lowest);
  }
  const [worst] = surplusOf(main());
  if (worst) deal(world, spare(), main(), worst.id, feeRange(spare(), main(), worst).highest ?? spare().cash);
}

export function playWeek(world: MemoryWorld, script: Script): void {
  if (script === "with spares") for (const spare of SPARES) takeGifts(world, clubIdOf(script), spare);
  if (script !== "idle") playSensibly(world, clubIdOf(script));
}
