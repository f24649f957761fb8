import { percentOf, type Random } from "../../core/index.js";
import { marketValueOf } from "../dice/value.js";
import { houseAt, playerAt, type Board } from "../round/board.js";
import { canAfford, financingOf, isEmpty, isOnMarket } from "../round/market.js";
import type { Player } from "../round/round.js";
import { communityOf, planOf, welfareTypeOf } from "../scenario/lookUp.js";
import type { HousePlan } from "../scenario/schema.js";

/** A first house may be this many points further from the preferred rating than the closest one. */
const RATING_LEEWAY = 1;

const valueOf = (board: Board, code: string): number => marketValueOf(board.scenario, houseAt(board, code));

/** The houses that a player could buy, and those among them that leave enough for the round's bills. */
function housesWithinReach(board: Board, player: Player): { affordable: HousePlan[]; prudent: HousePlan[] } {
  const { scenario } = board;
  const proceeds = player.house === null ? 0 : valueOf(board, player.house) - player.mortgageLeft;
  const buyer = { ...player, money: player.money + proceeds };
  const offers = scenario.houses
    .filter((plan) => (player.house === null ? isEmpty(board, plan.code) : isOnMarket(board, plan.code)))
    .map((plan) => {
      const { loan, downPayment } = financingOf(scenario, buyer, valueOf(board, plan.code));
      const tax = communityOf(scenario, plan.community).taxes[0]?.tax ?? 0;
      return { plan, downPayment, bills: tax + percentOf(loan, scenario.parameters.mortgagePercent) };
    });
  return {
    affordable: offers.filter(({ downPayment }) => canAfford(buyer, downPayment)).map(({ plan }) => plan),
    prudent: offers
      .filter(({ downPayment, bills }) => canAfford(buyer, downPayment + bills))
      .map(({ plan }) => plan),
  };
}

function nearRating(houses: readonly HousePlan[], preferred: number): HousePlan[] {
  const gap = ({ rating }: HousePlan): number => Math.abs(rating - preferred);
  const closest = Math.min(...houses.map(gap));
  return houses.filter((house) => gap(house) <= closest + RATING_LEEWAY);
}

/**
 * The house that a bot buys. Without one it takes a house near its preferred rating, and goes into debt for it
 * only if it must. With one, it moves only to a better house that is worth the penalty.
 */
export function houseWanted(board: Board, seat: string, random: Random): string | undefined {
  const { scenario } = board;
  const player = playerAt(board, seat);
  const { preferredHouseRating } = welfareTypeOf(scenario, player.welfareType);
  const { affordable, prudent } = housesWithinReach(board, player);
  const pickFrom = (houses: HousePlan[]): string | undefined =>
    houses.length > 0 ? random.pick(houses).code : undefined;

  if (player.house === null)
    return pickFrom(nearRating(prudent.length > 0 ? prudent : affordable, preferredHouseRating));
  const toBeat = Math.max(
    planOf(scenario, player.house).rating,
    preferredHouseRating + scenario.parameters.movePenalty,
  );
  return pickFrom(prudent.filter(({ rating }) => rating > toBeat));
}
