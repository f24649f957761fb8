import { formatAmount, required } from "../../core/index.js";
import { weeksPassed } from "../clock/calendar.js";
import { windowWeeksLeft } from "../clock/window.js";
import { file, playerOf, refOf, withoutPlayer, type Club } from "../club/club.js";
import { newContract, seasonsLeft } from "../club/contracts.js";
import { post, type EventOf, type Posting } from "../club/events.js";
import { book } from "../club/finances.js";
import { message, story } from "../club/paperwork.js";
import type { Footballer } from "../club/squadPlayer.js";
import { resaleCapAfter } from "../npc/resaleCap.js";
import { shortFee } from "./fee.js";

export interface Purchase {
  /** Left out for a free agent. */
  readonly seller?: Club;
  readonly fee: number;
  readonly salary: number;
}

/** The buyer's half of a transfer: the player, on his new contract. */
export function signing(buyer: Club, footballer: Footballer, purchase: Purchase): Posting {
  const { seller, fee, salary } = purchase;
  const player = {
    ...footballer,
    contract: newContract(buyer, footballer, salary),
    listed: false,
    resaleWeek: weeksPassed(buyer) + windowWeeksLeft(buyer),
    resaleCap: resaleCapAfter(buyer, footballer, purchase),
  };
  return post(buyer, { type: "signed", player, from: seller ? refOf(seller) : null, fee });
}

export function withPlayerSold(club: Club, { playerId, to, fee }: EventOf<"sold">): Club {
  const { name } = required(playerOf(club, playerId), `player ${playerId}`);
  return book(withoutPlayer(club, playerId), {
    kind: "fee-received",
    about: `${name} to ${to.name}`,
    amount: fee,
  });
}

/** The buyer files the transfer history and the news, so that each is filed once. */
export function withPlayerSigned(club: Club, { player, from, fee }: EventOf<"signed">): Club {
  const { id: playerId, name: playerName, position } = player;
  const contractSeasons = seasonsLeft(club, player.contract);
  const length = `${contractSeasons}-season contract`;
  const origin = from ? `from ${from.name} for ${shortFee(fee)}` : "as a free agent";
  const joined = {
    ...club,
    players: [...club.players, player],
    signingsThisSeason: club.signingsThisSeason + 1,
  };
  return file(
    from
      ? book(joined, { kind: "fee-paid", about: `${playerName} from ${from.name}`, amount: -fee })
      : joined,
    { kind: "transfer", playerId, playerName, position, from, to: refOf(club), fee, contractSeasons },
    message(
      "contracts",
      `${playerName} has signed a ${length} at £${formatAmount(player.contract.salary)} a week.`,
    ),
    story({
      topic: "transfer",
      headline: `${club.name} sign ${playerName}`,
      text: `${playerName} (${position}, ${player.age}) joins ${club.name} ${origin}, on a ${length}.`,
      clubIds: from ? [from.id, club.id] : [club.id],
    }),
  );
}
