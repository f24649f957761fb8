import { z } from "zod";
import type { Random } from "../../core/index.js";
import { africaAndAsia } from "./nations/africaAndAsia.js";
import { americas } from "./nations/americas.js";
import { britishIsles } from "./nations/britishIsles.js";
import type { NameStock } from "./nations/nameStock.js";
import { northernEurope } from "./nations/northernEurope.js";
import { southernEurope } from "./nations/southernEurope.js";
import { westernEurope } from "./nations/westernEurope.js";

const STOCKS = {
  ...britishIsles,
  ...westernEurope,
  ...southernEurope,
  ...northernEurope,
  ...americas,
  ...africaAndAsia,
};

export type Nation = keyof typeof STOCKS;
export const NATIONS: readonly Nation[] = (Object.keys(STOCKS) as Nation[]).sort();
export const nationSchema = z.enum(NATIONS).describe("A nation's English name");

export function stockOf(nation: Nation): NameStock {
  return STOCKS[nation];
}

export function drawNation(random: Random): Nation {
  return random.pick(NATIONS);
}

export function drawForeignNation(random: Random, home: Nation): Nation {
  return random.pick(NATIONS.filter((nation) => nation !== home));
}
