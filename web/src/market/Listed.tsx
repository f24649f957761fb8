import type { ReactNode } from "react";
import { dotted } from "../ui/format.js";
import { t } from "../ui/text.js";
import { BrandMark, Seal, Reviews } from "./Brand.js";
import type { Listing, Settings } from "./documents.js";
import { claimText } from "./wording.js";

/** A product on the shelf, the same on a phone and on the monitor. */
export function listed(
  listing: Listing,
  settings: Settings,
): { before: ReactNode; name: ReactNode; about: ReactNode } {
  const { brandName, warrant, units, reviews } = listing;
  const stock = units !== undefined && t("{units, plural, one {# unit} other {# units}} in stock", { units });
  const claim = dotted(claimText(listing, settings), stock);
  return {
    before: <BrandMark name={brandName} />,
    name: (
      <>
        {brandName} {warrant && <Seal />}
      </>
    ),
    about: (
      <>
        {settings.ratings !== false && <Reviews of={reviews} />}
        {claim && <small>{claim}</small>}
      </>
    ),
  };
}
