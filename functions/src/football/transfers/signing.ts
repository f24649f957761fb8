import { formatAmount, ok, required, type Refused, type Result } from "../../core/index.js";
import { weeksPassed, windowWeeksLeft } from "../clock/calendar.js";
import { file, playerOf, refOf, withoutPlayer, type Club } from "../club/club.js";
import { newContract, salaryExpectedAt, seasonsLeft } from "../club/contracts.js";
import { post, type EventOf, type Posting } from "../club/events.js";
import { book, isInDebt, whyCannotPay, whyNotAsShown } from "../club/finances.js";
import { message, story } from "../club/paperwork.js";
import type { Footballer } from "../club/squadPlayer.js";
import { whyNoRoom } from "../club/squadRules.js";
import type { Position } from "../players/position.js";
import { refuse } from "../refusals.js";
import { shortFee } from "./fee.js";
import { resaleCapAfter, type Purchase } from "./resaleCap.js";

/** Asked at the bid and again at completion. Without a position, it says whether the club can sign anyone. */
export function whyCannotSign(buyer: Club, fee: number, position?: Position): Refused | undefined {
  if (isInDebt(buyer)) {
    return refuse("in-debt", `${buyer.name} are in debt, and cannot sign anyone.`, { club: buyer.name });
  }
  return whyCannotPay(buyer, fee) ?? whyNoRoom(buyer, position);
}

/** @param holder The club that let him go. */
export function signFreeAgent(
  club: Club,
  holder: Club,
  playerId: string,
  shownSalary?: number,
): Result<Posting[]> {
  const player = holder.freeAgents.find(({ id }) => id === playerId);
  if (!player) {
    const text = `This player is no free agent: he plays for ${holder.name}.`;
    return refuse("no-such-player", text, { playerId, playsFor: holder.name });
  }
  if (holder.id === club.id) {
    const text = `${player.name} will not rejoin the club that let him go.`;
    return refuse("own-player", text, { player: player.name, released: true });
  }
  const salary = salaryExpectedAt(club, player);
  const rested = { ...player, fitness: club.settings.fitness.cap };
  return (
    whyCannotSign(club, 0, player.position) ??
    whyNotAsShown(shownSalary, salary) ??
    ok([post(holder, { type: "freeAgentLeft", playerId }), signing(club, rested, { fee: 0, salary })])
  );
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
