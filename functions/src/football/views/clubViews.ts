import { joinCodeViews, type Views } from "../../core/index.js";
import { dateOf } from "../clock/calendar.js";
import { worldPath, WORLDS } from "../paths.js";
import { scoutingCapacity } from "../staff/staff.js";
import { whyWindowShut } from "../transfers/bid.js";
import { isHiddenFrom, poundsBid } from "../club/openOffers.js";
import { whyCannotSign } from "../transfers/signing.js";
import { everyoneAt, isAway, isNpc, type Club } from "../club/club.js";
import { crowdOf, gateLine, isInDebt, weeklyLines, weeksOfCash } from "../club/finances.js";
import { shopOf } from "../club/shop.js";
import { offerDocument, paperDocument, type WorldDocument } from "./paperViews.js";
import { playerView, shownRating, squadView } from "./playerViews.js";
import type { ClubView, FinancesView } from "./schemas.js";
import { searchTermsOf } from "./searchTerms.js";
import { giftRoom } from "../transfers/gifts.js";

/** Collections whose documents stay when the club has moved on. */
export const KEPT_VIEWS = ["offers", "messages", "ledger", "news", "transfers"];

export const signupStatusOf = (club: Club): "managerSetup" | "complete" =>
  club.manager ? "complete" : "managerSetup";

function publicFace(club: Club): ClubView {
  const { name, nation, kit, manager, stadium, coaches, scouts } = club;
  return {
    name,
    nation,
    kit,
    manager,
    stadium,
    coaches,
    scouts,
    npc: isNpc(club),
    founded: dateOf({ tick: club.foundedTick, settings: club.settings }),
    rating: shownRating(club),
    squadSize: club.players.length,
    scoutingCapacity: scoutingCapacity(scouts),
    searchTerms: searchTermsOf(name),
    ...(club.settings.league && { division: club.division }),
  };
}

/** The paths, under the world, that no other club may have: its name's and its chairman's. */
export function reservationsOf({
  id,
  nameKey,
  chairman,
}: Pick<Club, "id" | "nameKey" | "chairman">): string[] {
  return [`clubNames/${nameKey}`, `chairmen/${chairman ?? `@npc.${id}`}`];
}

/** These change with nearly every tick, so they are kept only where someone will read them. */
function privateDocuments(club: Club): WorldDocument[] {
  if (isNpc(club) && !club.settings.showNpcSquads) return [];
  const finances: FinancesView = {
    seat: club.id,
    cash: club.cash,
    openBids: poundsBid(club),
    weekly: weeklyLines(club),
    following: Math.round(club.following * 10) / 10,
    giftRoom: club.settings.offers.feeBand === null ? null : giftRoom(club),
    signingsThisSeason: club.signingsThisSeason,
    inDebt: isInDebt(club),
    weeksToAdministration: isInDebt(club)
      ? Math.max(0, club.settings.finance.debtWeeks + 1 - club.debtWeeks)
      : null,
    weeksOfCash: weeksOfCash(club),
    cannotBid: (whyWindowShut(club) ?? whyCannotSign(club, club.settings.offers.smallest))?.refusal ?? null,
    ...(club.settings.league && { shop: shopOf(club), gate: gateLine(club, crowdOf(club)) }),
  };
  return [
    [`squads/${club.id}`, squadView(club)],
    [`finances/${club.id}`, finances],
  ];
}

function membership(club: Club): WorldDocument[] {
  if (club.chairman === null) return [];
  const away = isAway(club) && { awaySince: dateOf({ tick: club.seenTick, settings: club.settings }) };
  return [
    [
      `members/${club.chairman}`,
      { role: "chairman", seat: club.id, signupStatus: signupStatusOf(club), ...away },
    ],
    [`inboxes/${club.id}`, { seat: club.id, unread: club.unread.length, readUpTo: club.readUpTo }],
    ...(club.rejoinCode ? [[`rejoinCodes/${club.rejoinCode}`, { clubId: club.id }] as const] : []),
  ];
}

export function clubViews(club: Club): Views {
  const documents: WorldDocument[] = [
    ...reservationsOf(club).map((path): WorldDocument => [path, { clubId: club.id }]),
    ...membership(club),
    ...privateDocuments(club),
    ...everyoneAt(club).map((player): WorldDocument => [`players/${player.id}`, playerView(club, player)]),
    ...club.offers.filter((offer) => !isHiddenFrom(club, offer)).map((offer) => offerDocument(club, offer)),
    ...club.papers.map((filed) => paperDocument(club, filed)),
  ];
  const underWorld = documents.map(([path, data]) => [`/${worldPath(club.worldId)}/${path}`, data] as const);
  return {
    "": publicFace(club),
    ...Object.fromEntries(underWorld),
    ...joinCodeViews(
      WORLDS,
      club.worldId,
      club.rejoinCode ? [{ code: club.rejoinCode, opens: "rejoin", seatName: club.name }] : [],
    ),
  };
}
