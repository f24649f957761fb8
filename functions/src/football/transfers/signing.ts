import { formatAmount, ok, required, type Refused, type Result } from "../../core/index.js";
import { dateAfter, weeksPassed, windowWeeksLeft } from "../clock/calendar.js";
import { file, playerOf, refOf, withoutPlayer, type Club } from "../club/club.js";
import { newContract, salaryExpectedAt, seasonsLeft } from "../club/contracts.js";
import { post, type EventOf, type Posting } from "../club/events.js";
import { book, isInDebt, whyCannotPay, whyNotAsShown } from "../club/finances.js";
import { message, story } from "../club/paperwork.js";
import type { Footballer } from "../club/squadPlayer.js";
import { whyNoRoom } from "../club/squadRules.js";
import type { Position } from "../players/position.js";
import { refuse } from "../refusals.js";
import { shortFee } from "../club/fee.js";
import { resaleCapAfter, type Purchase } from "./resaleCap.js";
import { feeRange, giftRoom, gainsBy } from "./gifts.js";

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
  const salary = salaryExpectedAt(club, player);
  return (
    whyNotBack(club, holder, player) ??
    whyNotYet(holder, player) ??
    whyTooGreatAGift(club, holder, player) ??
    whyCannotSign(club, 0, player.position) ??
    whyNotAsShown(shownSalary, salary) ??
    ok(signing(club, player, { holder, fee: 0, salary }))
  );
}

export function whyNotBack(club: Club, holder: Club, { name }: Footballer): Refused | undefined {
  if (holder.id !== club.id) return undefined;
  return refuse("own-player", `${name} will not rejoin the club that let him go.`, {
    player: name,
    released: true,
  });
}

function whyNotYet({ settings }: Club, { name, auction }: Footballer): Refused | undefined {
  if (!auction) return undefined;
  const { week } = dateAfter(auction.closesWeek, settings.calendar);
  const text = `${name} has just been let go. Every club may bid for him until week ${week} opens.`;
  return refuse("in-auction", text, { player: name, week });
}

function whyTooGreatAGift(club: Club, holder: Club, player: Footballer): Refused | undefined {
  if (feeRange(club, holder, player).lowest === 0) return undefined;
  const most = giftRoom(club);
  const text = `${player.name} comes from a person's club, and is worth more than the £${formatAmount(most)} that you may still gain from people this season.`;
  return refuse("gift-limit", text, { player: player.name, most });
}

/** The player leaves his holder, and joins the buyer on his new contract. */
export function signing(buyer: Club, footballer: Footballer, purchase: Purchase): Posting[] {
  const { holder, fee, salary } = purchase;
  const { auction, ...person } = footballer;
  const isFree = !playerOf(holder, person.id);
  const player = {
    ...person,
    ...(isFree && { fitness: buyer.settings.fitness.cap }),
    contract: newContract(buyer, person, salary),
    listed: false,
    resaleWeek: weeksPassed(buyer) + windowWeeksLeft(buyer),
    resaleCap: resaleCapAfter(buyer, person, purchase),
  };
  const gains = gainsBy(buyer, holder, footballer, fee);
  const playerId = person.id;
  return [
    post(
      holder,
      isFree
        ? { type: "freeAgentLeft", playerId }
        : { type: "sold", playerId, to: refOf(buyer), fee, gain: gains.seller },
    ),
    post(buyer, { type: "signed", player, from: isFree ? null : refOf(holder), fee, gain: gains.buyer }),
  ];
}

export function withPlayerSold(club: Club, { playerId, to, fee, gain = 0 }: EventOf<"sold">): Club {
  const { name } = required(playerOf(club, playerId), `player ${playerId}`);
  return book(
    { ...withoutPlayer(club, playerId), gained: club.gained + gain },
    {
      kind: "fee-received",
      about: `${name} to ${to.name}`,
      amount: fee,
    },
  );
}

/** The buyer files the transfer history and the news, so that each is filed once. */
export function withPlayerSigned(club: Club, { player, from, fee, gain = 0 }: EventOf<"signed">): Club {
  const { id: playerId, name: playerName, position } = player;
  const contractSeasons = seasonsLeft(club, player.contract);
  const length = `${contractSeasons}-season contract`;
  const origin = from ? `from ${from.name} for ${shortFee(fee)}` : "as a free agent";
  const joined = {
    ...club,
    players: [...club.players, player],
    signingsThisSeason: club.signingsThisSeason + 1,
    gained: club.gained + gain,
  };
  const about = from ? `${playerName} from ${from.name}` : `Signing-on fee for ${playerName}`;
  return file(
    from || fee > 0 ? book(joined, { kind: "fee-paid", about, amount: 0 - fee }) : joined,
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
