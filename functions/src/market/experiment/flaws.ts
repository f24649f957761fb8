// What the rules could play, but what would leave a researcher with data that say nothing.
import { isSame, show, type Problem } from "../../core/index.js";
import { costOf, possibleOffers } from "../rules/products.js";
import type { ChosenSettings, Settings } from "../settings.js";
import type { Design, Treatment } from "./design.js";
import { conditionsOf, factorsOf } from "./factors.js";
import { blocksOf, groupSizeOf, settingsOf } from "./treatments.js";

type Finding = false | readonly [setting: keyof ChosenSettings, message: string];
type Test = (settings: Settings, design: Design, treatment: Treatment) => Finding[];

/** Each finding is placed where the file sets that setting, or would. */
function findings(design: Design, test: Test): Problem[] {
  return design.treatments.flatMap((treatment, i) =>
    settingsOf(design, treatment).flatMap((settings, j) =>
      test(settings, design, treatment).flatMap((found): Problem[] => {
        if (!found) return [];
        const [name, message] = found;
        const inBlock = name in (blocksOf(design, treatment)[j]?.settings ?? {});
        const inTreatment = inBlock ? treatment.blocks : name in treatment.settings;
        const path = [
          ...(inTreatment ? ["treatments", i] : []),
          ...(inBlock ? ["blocks", j] : []),
          "settings",
          name,
        ];
        return [{ path, message }];
      }),
    ),
  );
}

const unplayable: Test = (settings, design, treatment) => {
  const { initialCapital, highValue, lowValue, priceRange, challengeCost, subMarkets = 1 } = settings;
  const wallet = settings.initialWallet + settings.walletTopUp;
  const { producers, consumers } = groupSizeOf(design, treatment);
  const price = priceRange?.min ?? settings.price;
  const warranted = price + settings.warrantPremium;
  const hasWarrants = settings.treatment === "warrants";
  const high = possibleOffers(settings).filter(({ quality }) => quality === "high");
  const tooDear = (
    setting: keyof ChosenSettings,
    product: string,
    isIt: (offer: (typeof high)[number]) => unknown,
  ): Finding => {
    const cost = Math.min(...high.filter(isIt).map((offer) => costOf(offer, settings)));
    const message = `${product} costs ${cost}, and a producer starts with ${initialCapital}: raise initialCapital`;
    return cost > initialCapital && cost < Infinity && [setting, message];
  };
  const unpayable = (setting: keyof ChosenSettings, what: string, cost: number): Finding =>
    cost > wallet && [
      setting,
      `${what} costs ${cost}, and a consumer has ${wallet} in round 1: raise walletTopUp`,
    ];
  return [
    unpayable(priceRange ? "priceRange" : "price", "an item", price) ||
      (hasWarrants &&
        (unpayable("warrantPremium", "a warranted item", warranted) ||
          unpayable("challengeCost", "a warranted item with its challenge", warranted + challengeCost))),
    tooDear("highQualProdCost", "high quality", () => true) ||
      tooDear("warrantCost", "high quality with a warrant", ({ warrant }) => warrant) ||
      tooDear("certificateCost", "high quality with a certificate", ({ certified }) => certified),
    lowValue >= highValue && ["lowValue", `${lowValue} is no less than the highValue of ${highValue}`],
    subMarkets > Math.min(producers, consumers) && [
      "subMarkets",
      `${subMarkets} are too many for ${producers} producers and ${consumers} consumers`,
    ],
  ];
};

/** For each treatment that equals an earlier one in these respects. */
function twins(
  design: Design,
  respectsOf: (treatment: Treatment) => unknown,
  cause: (earlier: string) => string,
): Problem[] {
  const respects = design.treatments.map(respectsOf);
  return design.treatments.flatMap(({ name }, index) => {
    const first = design.treatments[respects.findIndex((other) => isSame(other, respects[index]))]?.name;
    return first === name
      ? []
      : [{ path: ["treatments", index], message: `${show(name)} ${cause(show(first))}` }];
  });
}

const textsOf = ({ instructions, quiz, blocks }: Treatment): unknown => [
  instructions,
  quiz,
  blocks?.map((one) => one.instructions),
];

export function flawsIn(design: Design): Problem[] {
  const hasFactors = design.treatments.some(({ factors }) => factors);
  return [
    ...findings(design, unplayable),
    ...twins(
      design,
      (treatment) => [conditionsOf(design, treatment), textsOf(treatment)],
      (earlier) =>
        `has the same rules and texts as ${earlier}: a name is only a label, so give it settings of its own`,
    ),
    ...(hasFactors && !factorsOf(design)
      ? [
          {
            path: ["treatments"],
            message: "their factors must make a 2×2: four treatments, one for each pair of levels",
          },
        ]
      : []),
  ];
}

const doubtful: Test = (settings) => {
  const { highValue, lowValue, challengeReward, priceRange, price } = settings;
  const lowest = priceRange?.min ?? price;
  return [
    settings.treatment === "warrants" &&
      lowValue + challengeReward > highValue && [
        "challengeReward",
        `with the lowValue it comes to ${lowValue + challengeReward}, so being cheated pays a buyer more than the ${highValue} of an honest item`,
      ],
    lowest > highValue && [
      priceRange ? "priceRange" : "price",
      `${lowest} is more than the ${highValue} that high quality is worth`,
    ],
  ];
};

/** What may be meant, and so is only a warning. */
export function doubtsAbout(design: Design): Problem[] {
  const flawed = flawsIn(design).map(({ path }) => path);
  const alike = twins(
    design,
    (treatment) => conditionsOf(design, treatment),
    (earlier) => `has the same rules as ${earlier}, and differs only in its texts`,
  );
  return [
    ...findings(design, doubtful),
    ...alike.filter(({ path }) => !flawed.some((other) => isSame(other, path))),
  ];
}
