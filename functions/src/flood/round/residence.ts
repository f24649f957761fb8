import { percentOf } from "../../core/index.js";
import { communityOf, effectsOn, planOf, totalOf } from "../scenario/lookUp.js";
import type { Community, Scenario } from "../scenario/schema.js";
import type { Board } from "./board.js";
import { postAny, type Account, type Entry } from "./ledger.js";
import type { Player, Position } from "./round.js";

export function homeOf(scenario: Scenario, player: Player | undefined): string | null {
  return player?.house ? planOf(scenario, player.house).community : null;
}

export function inhabitantsOf(board: Board, community: string): number {
  return board.players.filter((player) => homeOf(board.scenario, player) === community).length;
}

function bracketTax(community: Community, inhabitants: number): number {
  return community.taxes.findLast((bracket) => inhabitants >= bracket.fromInhabitants)?.tax ?? 0;
}

export function instalmentOf({ parameters }: Scenario, loan: number, mortgageLeft = loan): number {
  return Math.min(percentOf(loan, parameters.mortgagePercent), mortgageLeft);
}

/** The taxes and bonuses of one of a community's inhabitants, who began the round in `cameFrom`. */
export function chargesIn(
  board: Board,
  community: string,
  inhabitants: number,
  cameFrom: string | null,
): Entry[] {
  const tax = bracketTax(communityOf(board.scenario, community), inhabitants);
  const news = effectsOn(board.scenario, board.round, community);
  const moveBonus = cameFrom === community ? 0 : totalOf(news, "moveBonus");
  return [
    { kind: "tax", subject: community, money: -tax },
    { kind: "taxChange", subject: community, money: -totalOf(news, "taxChange") },
    { kind: "livingBonus", subject: community, satisfaction: totalOf(news, "livingBonus") },
    { kind: "moveBonus", subject: community, satisfaction: moveBonus },
  ];
}

function chargeResident(board: Board, resident: Account, cameFrom: string | null): Account {
  const community = homeOf(board.scenario, resident);
  if (community === null) return resident;
  const instalment = instalmentOf(board.scenario, resident.loan, resident.mortgageLeft);
  return postAny(resident, [
    { kind: "mortgage", subject: resident.house, money: -instalment, mortgage: -instalment },
    ...chargesIn(board, community, inhabitantsOf(board, community), cameFrom),
  ]);
}

/** Mortgage, tax and the news's bonuses, for everyone who has a house once the dealing is done. */
export function chargeResidents(board: Board, opening: Position): Board {
  const players = board.players.map((player) => {
    const atOpening = opening.players.find(({ seat }) => seat === player.seat);
    return chargeResident(board, player, homeOf(board.scenario, atOpening));
  });
  return { ...board, players };
}
