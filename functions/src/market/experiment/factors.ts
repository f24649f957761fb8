import { isSame } from "../../core/index.js";
import { layered, settingsFrom, SWITCHES } from "../settings.js";
import type { Design, Treatment } from "./design.js";
import {
  blocksOf,
  disclosureOf,
  groupSizeOf,
  mayHaveBots,
  reservedFor,
  chosenSettingsOf,
} from "./treatments.js";

/** Settings that follow another unless the file names them. A difference in that other is counted once. */
const FOLLOWERS = ["walletTopUp", "resultsWalletTopUp", "capitalTopUp"] as const;

/** All that makes a treatment, but for its name and its texts. */
export function conditionsOf(design: Design, treatment: Treatment): Record<string, unknown> {
  const chosen = chosenSettingsOf(design, treatment);
  const { treatment: rules, ...settings } = settingsFrom(chosen);
  const withBots = mayHaveBots(design, treatment);
  return {
    warrants: rules === "warrants",
    ...SWITCHES,
    ...settings,
    ...Object.fromEntries(FOLLOWERS.map((name) => [name, chosen[name]])),
    group: groupSizeOf(design, treatment),
    blocks: blocksOf(design, treatment).map((block) => [block.rounds, layered(block.settings)]),
    botSeats: reservedFor("botSeats", design, treatment),
    agents: reservedFor("agents", design, treatment),
    bots: { ...design.bots, ...treatment.bots },
    discloseBots: withBots && disclosureOf(design, treatment),
  };
}

export interface Factor {
  readonly name: string;
  /** The first treatment's, and the other. */
  readonly levels: readonly [string, string];
  /** For each treatment, whether it has the second level. */
  readonly isRaised: readonly boolean[];
}

const spell = (level: unknown): string =>
  typeof level === "string" ? level : (JSON.stringify(level) ?? "none");

/** The two factors of a design whose four treatments cross them. */
export function factorsOf(design: Design): readonly [Factor, Factor] | undefined {
  const { treatments } = design;
  const isNamed = treatments.some(({ factors }) => factors);
  const cells = treatments.map((one): Record<string, unknown> =>
    isNamed ? (one.factors ?? {}) : conditionsOf(design, one),
  );
  const varied = [...new Set(cells.flatMap(Object.keys))].flatMap((name) => {
    const values = cells.map((cell) => cell[name]);
    const isRaised = values.map((value) => !isSame(value, values[0]));
    const levels = [...new Set(values.map(spell))];
    return levels.length > 1 ? [{ name, levels, isRaised }] : [];
  });
  const [a, b] = varied;
  if (!a || !b || varied.length > 2 || treatments.length !== 4 || a.levels.length + b.levels.length > 4)
    return undefined;
  const isCrossed = new Set(a.isRaised.map((raised, i) => `${raised} ${b.isRaised[i]}`)).size === 4;
  return isCrossed ? ([a, b] as unknown as [Factor, Factor]) : undefined;
}
