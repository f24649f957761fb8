import {
  isShare,
  tellingMeasures,
  type Measure,
  type Estimate,
  type Design,
  type Simulation,
} from "../../functions/src/market/index.js";
import { measureWords } from "../../reports/market/index.js";
import { wordingIn } from "../wording.js";
import { table } from "../output/report.js";

const figure = (value: number, measure?: Measure): string =>
  (value * (measure && isShare(measure) ? 100 : 1)).toFixed(1);
const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;

function spell(estimate: Estimate | undefined, measure?: Measure): string | null {
  const { mean = null, low = null, high = null } = estimate ?? {};
  if (mean === null) return null;
  const interval =
    low === null || high === null ? "" : ` [${figure(low, measure)}, ${figure(high, measure)}]`;
  return `${figure(mean, measure)}${measure && isShare(measure) ? "%" : ""}${interval}`;
}

const measuresIn = ({ treatments }: Simulation): Measure[] =>
  tellingMeasures((name) => treatments.map((treatment) => treatment[name]));

/** What compares: a 2×2's effects and those of blocks, or else each treatment's paired difference. */
function gapsIn({
  differences,
  effects,
}: Simulation): { name: string; effects: Record<Measure, Estimate> }[] {
  if (effects.length > 0) return [...effects];
  return differences.map((gap) => ({ name: `${gap.treatment} − ${gap.baseline}, paired`, effects: gap }));
}

function comparisonTable(simulation: Simulation): string {
  const { experiment, seed, markets, treatments } = simulation;
  const measures = measuresIn(simulation);
  const rows = [...treatments.map((one) => ({ name: one.name, effects: one })), ...gapsIn(simulation)];
  const drawn = table(
    `${experiment}: ${markets} markets of bots a treatment, seed ${seed}. Means with 95% confidence intervals.`,
    ["Treatment", ...measures],
    rows.map(({ name, effects }) => [name, ...measures.map((measure) => spell(effects[measure], measure))]),
  );
  const words = measureWords(wordingIn("en"));
  return [drawn, ...measures.map((name) => `${name}: ${words[name].about.toLowerCase()}`)].join("\n");
}

function precisionTable(simulation: Simulation, { maxParticipants }: Design): string {
  const { marketsPerTreatment, precision } = simulation.study;
  const size = `The study's own ${maxParticipants} people make ${marketsPerTreatment} markets a treatment`;
  if (marketsPerTreatment < 2) return `${size}, which is too few to compare.`;
  return table(
    `${size}. Unpaired, as real markets are, a difference has:`,
    ["Measure", "SD between markets", "95% margin (±)", "Least that is found 80% of the time"],
    measuresIn(simulation).map((name) => {
      const { sd, margin, detectable } = precision[name] ?? {};
      const label = isShare(name) ? `${name} (percentage points)` : name;
      return [
        label,
        ...[sd, margin, detectable].map((value) => (value === undefined ? null : figure(value, name))),
      ];
    }),
  );
}

function profitTable({ treatments }: Simulation): string {
  return table(
    "Profit a round, by kind of producer",
    ["Bot", ...treatments.map(({ name }) => name)],
    [...new Set(treatments.flatMap(({ profitByBot }) => Object.keys(profitByBot)))].map((bot) => [
      bot,
      ...treatments.map(({ profitByBot }) => spell(profitByBot[bot])),
    ]),
  );
}

function payTable({ treatments }: Simulation, { pay: { currency } }: Design): string {
  const rows = treatments.flatMap(({ name, pay }) =>
    Object.entries(pay).map(([role, { meanPoints, meanBonus, meanTotal, noBonus, atMaxBonus }]) => [
      ...[name, role, figure(meanPoints), meanBonus.toFixed(2), meanTotal.toFixed(2)],
      ...[percent(noBonus), percent(atMaxBonus)],
    ]),
  );
  const head = ["Treatment", "Role", "Points", "Bonus", "With the fee", "No bonus", "At maxBonus"];
  return table(`Mean pay by role, in ${currency}`, head, rows);
}

export function simulationTables(simulation: Simulation, design: Design): string {
  return [comparisonTable, precisionTable, profitTable, payTable]
    .map((draw) => draw(simulation, design))
    .join("\n\n");
}

export interface Variation {
  readonly name: string;
  readonly value: unknown;
  readonly simulation: Simulation;
}

export function sensitivityTable(variations: readonly Variation[], measure: Measure): string {
  const [first] = variations.map(({ simulation }) =>
    [...simulation.treatments, ...gapsIn(simulation)].map(({ name }) => name),
  );
  return table(
    `How ${measure} changes with one thing at a time`,
    ["With", ...(first ?? [])],
    variations.map(({ name, value, simulation }) => [
      `${name} ${String(value)}`,
      ...[...simulation.treatments, ...gapsIn(simulation).map(({ effects }) => effects)].map((one) =>
        spell(one[measure], measure),
      ),
    ]),
  );
}
