import { sumOf } from "../../functions/src/core/index.js";
import type { Debrief, MeasureAccount } from "../../functions/src/flood/debrief/index.js";
import { barChart, type BarChart } from "../charts.js";
import { BAR_ROWS, columns, dotted, partsOf, tableSection, type Section } from "./layout.js";
import type { Voice } from "./voice.js";

/** Repairs within this share of what could be expected are called usual. */
const USUAL = 0.2;

function diceVerdict({ players }: Debrief, { t, money }: Voice): string {
  const [paid, expected] = [sumOf(players, (one) => one.cost), sumOf(players, (one) => one.expectedCost)];
  const repairs = { paid: money(paid), expected: money(expected) };
  if (paid < expected * (1 - USUAL))
    return t("These dice were mild: {paid} in repairs, against {expected} expected.", repairs);
  if (paid > expected * (1 + USUAL))
    return t("These dice were harsh: {paid} in repairs, against {expected} expected.", repairs);
  return t("These dice were about usual: {paid} in repairs, against {expected} expected.", repairs);
}

/** What one measure of a type came to, on average. */
function perMeasure({
  type,
  bought,
  cameWithHouse,
  cost,
  rolls,
  saved,
  expected,
  stillToCome,
}: MeasureAccount) {
  const count = bought + cameWithHouse;
  const price = bought > 0 ? cost / bought : null;
  const aRound = rolls > 0 ? expected.cost / rolls : 0;
  return {
    type,
    price,
    saved: saved.cost / count,
    expected: (expected.cost + stillToCome.cost) / count,
    points: type.satisfaction + saved.penalty / count,
    expectedPoints: type.satisfaction + (expected.penalty + stillToCome.penalty) / count,
    payback: type.lasts === "forever" && price && aRound > 0 ? Math.ceil(price / aRound) : undefined,
  };
}

/** Satisfaction decides the game, so it comes first, and money beside it. */
function worthSection(debrief: Debrief, voice: Voice): Section {
  const { t, money, points } = voice;
  const { scenario, rounds } = debrief;
  const measures = debrief.measures
    .filter(({ type }) => type.pluvialProtection !== 0 || type.fluvialProtection !== 0)
    .map(perMeasure)
    .sort((a, b) => b.expectedPoints - a.expectedPoints);
  const names = [t("With usual dice"), t("With these dice")];
  const satisfaction: BarChart = {
    title: t("Satisfaction gained, which decides the game"),
    bars: names,
    rows: measures.map((one) => ({ label: one.type.name, values: [one.expectedPoints, one.points] })),
    format: points,
  };
  const repairs: BarChart = {
    title: t("Repairs saved"),
    bars: names,
    rows: measures.map(({ type, price, payback, expected, saved }) => ({
      label: type.name,
      note: dotted(
        price !== null && t("cost {price}", { price: money(price) }),
        payback !== undefined &&
          t("{payback, plural, one {repaid in # round} other {repaid in # rounds}}", { payback }),
      ),
      values: [expected, saved],
    })),
    format: money,
  };
  const both = (places: readonly number[]) =>
    columns(
      [satisfaction, repairs].map((chart) =>
        barChart({
          ...chart,
          rows: chart.rows.filter((_, i) => places.includes(i)),
          span: chart.rows.flatMap(({ values }) => values),
        }),
      ),
    );
  const lead = [
    diceVerdict(debrief, voice),
    rounds.length < scenario.rounds &&
      t("With usual dice, a lasting measure is counted up to round {rounds}.", { rounds: scenario.rounds }),
  ];
  const places = measures.map((_, i) => i);
  return {
    title: t("What one protective measure was worth"),
    lead: lead.filter(Boolean).join(" "),
    whole: both(places),
    slides: partsOf(places, BAR_ROWS).map(both),
  };
}

export function measureSections(debrief: Debrief, voice: Voice): Section[] {
  const { t, money, points } = voice;
  const heading = {
    title: t("What players bought"),
    lead: t(
      "A saving is what would have been paid without that one measure. One that came with its house cost nothing, and what it saved is counted.",
    ),
  };
  const rows = debrief.measures
    .toSorted((a, b) => b.expected.cost - a.expected.cost)
    .map(({ type, bought, cameWithHouse, cost, saved }) => [
      type.name,
      bought,
      cameWithHouse,
      money(cost),
      money(saved.cost),
      points(bought * type.satisfaction + saved.penalty),
    ]);
  const head = [
    t("Measure"),
    t("Bought"),
    t("With a house"),
    t("Cost"),
    t("Saved"),
    t("Satisfaction gained"),
  ];
  return [worthSection(debrief, voice), tableSection(heading, head, rows)];
}
