import { randomFor } from "../../core/index.js";
import type { Market } from "../market.js";
import type { Producer } from "../player.js";

// No part may suggest quality or honesty, since a name would then sway the shoppers.
const STARTS =
  `Alder Amber Ash Aspen Barley Birch Brook Cedar Clay Cliff Clover Dun Elm Fern Flint Fox Glen Hazel
  Heather Holly Ivy Lark Linden Maple Marsh Mill Moss Oak Otter Pine Reed Rowan Rye Sand Slate Stone Thorn Wheat
  Willow Wren`.split(/\s+/);
const ENDS =
  `bank bridge bury combe croft dale den field ford gate ham hurst ley mere mont port stead ton wick
  wood`.split(/\s+/);
const TRADES = ["Company", "Crafts", "Goods", "Makers", "Supply", "Trading", "Wares", "Works"];

/** More than the largest market can use, even if every producer rebrands in every round. */
export const BRAND_NAMES = STARTS.length * ENDS.length * TRADES.length;

/** The id comes from the name alone, so it tells a consumer nothing that the name does not. */
function brandNumbered(number: number): NonNullable<Producer["brand"]> {
  const start = STARTS[number % STARTS.length];
  const end = ENDS[Math.floor(number / STARTS.length) % ENDS.length];
  const trade = TRADES[Math.floor(number / STARTS.length / ENDS.length)];
  const name = `${start}${end} ${trade}`;
  return { id: name.toLowerCase().replace(" ", "-"), name };
}

/** Gives some producers a name that this market has never seen. */
export function drawBrands(market: Market, needsOne: (producer: Producer) => boolean): Market {
  if (!market.producers.some(needsOne)) return market;
  const random = randomFor(market.brandSeed ?? market.seed, "brands", market.stage.round);
  const used = new Set(market.brandsUsed);
  const producers = market.producers.map((producer): Producer => {
    if (!needsOne(producer)) return producer;
    let number: number;
    do number = random.int(0, BRAND_NAMES - 1);
    while (used.has(number));
    used.add(number);
    return { ...producer, brand: brandNumbered(number) };
  });
  return { ...market, producers, brandsUsed: [...used] };
}
