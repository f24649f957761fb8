import { refuser, type commonRefusals } from "../core/index.js";

export const marketRefusals = {
  "too-late": "The stage that the move names has ended, or the game has.",
  "too-early": "The stage that the move names has not opened.",
  "wrong-stage": "The stage that was written does not follow the open one.",
  "unknown-stage": "What was written to `stage` is not a stage's name and round.",
  "no-warrants": "The reputation treatment has no warrants and no challenges.",
  "switched-off": "The market's settings do not have what `params.setting` names.",
  "wrong-claim": "The advert, the warrant or the certificate does not fit the product.",
  "units-out-of-range": "The units are not from 1 to `maxUnits`.",
  "no-product": "A warrant, a certificate, a price or a number of units needs a product.",
  "price-out-of-range": "The price is outside `priceRange`, or the market's price is fixed.",
  unaffordable: "The offer, the cart or the challenge fees come to more than the player has.",
  "not-on-sale": "The brand is not in this round's listings.",
  "listed-twice": "A cart or a piece of feedback names one brand twice.",
  "not-bought": "Only an item's buyer may rate or challenge it.",
  "not-warranted": "Only a warranted item can be challenged.",
  "no-free-seat": "The seat is taken, or every seat of that role is.",
  "unknown-seat": "The market has no such seat, or nobody sits in it.",
  "duplicate-seat": "Two seats have the same name.",
  removed: "The host has removed this player.",
  "no-clock": "The open stage has no deadline to extend.",
} as const;

export const refuse = refuser<typeof marketRefusals & typeof commonRefusals>();
