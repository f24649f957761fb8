import type { Random } from "../../../functions/src/core/random.js";
import { marketValueOf } from "../../../functions/src/flood/dice/value.js";
import { houseAt, playerAt, type Board } from "../../../functions/src/flood/round/board.js";
import { canAfford, financingOf, isOnMarket } from "../../../functions/src/flood/round/market.js";
import { planOf, welfareTypeOf } from "../../../functions/src/flood/scenario/lookUp.js";

/** A first house may be this many points further from the preferred rating than the closest one. */
const RATING_LEEWAY = 1;

/**
 * The house that a bot buys, among those that a player could: on the market, and affordable. Without a house it
 * takes one near its preferred rating. With one, it moves only to a better house that is worth the penalty.
 */
export function houseWanted(board: Board, seat: string, random: Random): string | undefined {
  const { scenario } = board;
  const player = playerAt(board, seat);
  const { preferredHouseRating } = welfareTypeOf(scenario, player.welfareType);
  const valueOf = (code: string): number => marketValueOf(scenario, houseAt(board, code));
  const proceeds = player.house === null ? 0 : valueOf(player.house) - player.mortgageLeft;
  const buyer = { ...player, money: player.money + proceeds };
  const within = scenario.houses.filter(
    ({ code }) =>
      isOnMarket(board, code) && canAfford(buyer, financingOf(scenario, buyer, valueOf(code)).downPayment),
  );

  const gap = (rating: number): number => Math.abs(rating - preferredHouseRating);
  const closest = Math.min(...within.map(({ rating }) => gap(rating)));
  const isWanted = (rating: number): boolean =>
    player.house === null
      ? gap(rating) <= closest + RATING_LEEWAY
      : rating >
        Math.max(
          planOf(scenario, player.house).rating,
          preferredHouseRating + scenario.parameters.movePenalty,
        );
  const wanted = within.filter(({ rating }) => isWanted(rating));
  return wanted.length > 0 ? random.pick(wanted).code : undefined;
}
