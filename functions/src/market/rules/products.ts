// The products that a market's settings allow, and what each costs.
import { claimsHigh, type Offer, type Producer, type Quality } from "../player.js";
import type { Settings } from "../settings.js";

export function unitCostOf(quality: Quality, settings: Settings): number {
  return quality === "high" ? settings.highQualProdCost : settings.lowQualProdCost;
}

export function costOf({ quality, warrant, certified, units = 1 }: Offer, settings: Settings): number {
  const { warrantCost, certificateCost = 0 } = settings;
  return (
    units * unitCostOf(quality, settings) + (warrant ? warrantCost : 0) + (certified ? certificateCost : 0)
  );
}

/** A producer in debt can still take what is free. */
export function canAfford({ balance }: Pick<Producer, "balance">, offer: Offer, settings: Settings): boolean {
  return costOf(offer, settings) <= Math.max(balance, 0);
}

export function askedPriceOf(
  { price, warrant }: Pick<Offer, "price" | "warrant">,
  settings: Settings,
): number {
  return price - (warrant ? settings.warrantPremium : 0);
}

/** The price of an offer that names none: the fixed one, or the nearest that `priceRange` allows. */
function usualPrice(
  advertised: Offer["advertised"],
  { price, lowPrice = price, priceRange }: Settings,
): number {
  const fixed = advertised === "low" ? lowPrice : price;
  return priceRange ? Math.min(Math.max(fixed, priceRange.min), priceRange.max) : fixed;
}

/** A warrant or a certificate is itself a claim of high quality. Where quality is shown, so is the claim. */
function claimsFor(quality: Quality, isBacked: boolean, settings: Settings): Offer["advertised"][] {
  if (settings.hiddenQuality === false) return [quality];
  if (settings.adverts === "chosen") return ["high", "low"];
  return settings.adverts === "none" ? [isBacked ? "high" : "none"] : [undefined];
}

/** Every product that the settings allow, at its usual price and as one unit. */
export function possibleOffers(settings: Settings): Offer[] {
  const { treatment, certificateCost, warrantPremium, maxUnits } = settings;
  const orWith = (isAllowed: boolean): boolean[] => (isAllowed ? [false, true] : [false]);
  const offers = (["high", "low"] as const).flatMap((quality) =>
    orWith(certificateCost !== undefined && quality === "high").flatMap((certified) =>
      orWith(treatment === "warrants").flatMap((warrant) =>
        claimsFor(quality, warrant || certified, settings).map((advertised): Offer => ({
          quality,
          warrant,
          price: usualPrice(advertised, settings) + (warrant ? warrantPremium : 0),
          ...(advertised && { advertised }),
          ...(certified && { certified }),
          ...(maxUnits && { units: 1 }),
        })),
      ),
    ),
  );
  return offers.filter((offer) => claimsHigh(offer) || !(offer.warrant || offer.certified));
}
