import { z } from "zod";
import { show, suggestion } from "../../core/problems.js";
import type { Random } from "../../core/random.js";
import { clubNameKey } from "./clubNameKey.js";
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

const BY_KEY = new Map(
  NATIONS.flatMap((nation) =>
    [nation, ...stockOf(nation).aliases].map((name) => [clubNameKey(name), nation] as const),
  ),
);

export type FoundNation = { ok: true; nation: Nation } | { ok: false; reason: string };

/** Takes the English or native name, an adjective or a code, in any case and with or without accents. */
export function findNation(text: string): FoundNation {
  const nation = BY_KEY.get(clubNameKey(text));
  if (nation !== undefined) return { ok: true, nation };
  const unknown = `${show(text)} is not a nation in this game${suggestion(text, NATIONS)}`;
  return { ok: false, reason: `${unknown}. Choose one of: ${NATIONS.join(", ")}.` };
}

export function drawNation(random: Random): Nation {
  return random.pick(NATIONS);
}

export function drawForeignNation(random: Random, home: Nation): Nation {
  return random.pick(NATIONS.filter((nation) => nation !== home));
}
