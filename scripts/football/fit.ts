import { linearRegression, max, mean, median, standardDeviation, sum } from "simple-statistics";
import { required } from "../../functions/src/core/index.js";
import { ATTRIBUTES, skillOf, type Player, type Skill } from "../../functions/src/football/players/player.js";
import { POSITIONS } from "../../functions/src/football/players/position.js";
import { calculateSalary } from "../../functions/src/football/players/salary.js";
import { playerValue } from "../../functions/src/football/players/value.js";
import { real } from "./realData.js";

/** The formulas' median errors over the real cells, as shares of the real amounts. */
export function moneyErrors(): { value: number; wage: number } {
  const errors = real.valueWage.map((cell) => {
    const player = { overall: cell.medOverall, potential: cell.medPotential, age: cell.medAge };
    return {
      value: Math.abs(playerValue(player) / cell.value - 1),
      wage: Math.abs(calculateSalary(player) / cell.wage - 1),
    };
  });
  return { value: median(errors.map(({ value }) => value)), wage: median(errors.map(({ wage }) => wage)) };
}

/** The share of values that would have to move to another group to give the real shares. */
function misplaced(groups: readonly (string | number)[], realShares: Record<string, number>): number {
  const shares = new Map(Object.entries(realShares));
  for (const group of groups.map(String)) shares.set(group, (shares.get(group) ?? 0) - 1 / groups.length);
  return sum([...shares.values()].map(Math.abs)) / 2;
}

const bandOf = (rating: number): number => rating - (rating % 5);

/** The figures of a population that the real data also has. */
export function populationFigures(players: readonly Player[]): Record<keyof typeof REAL_FIGURES, number> {
  const ages = players.map(({ age }) => age);
  const overalls = players.map(({ overall }) => overall);
  const potentials = players.map(({ potential }) => potential);
  const ageShares = Object.fromEntries(Object.entries(real.byAge).map(([age, { share }]) => [age, share]));
  const gapErrors = Object.entries(real.byAge).map(([age, { gapMean }]) => {
    const peers = players.filter((player) => player.age === Number(age));
    return Math.abs(mean(peers.map(({ potential, overall }) => potential - overall)) - gapMean);
  });
  return {
    meanAge: mean(ages),
    meanOverall: mean(overalls),
    overallSpread: standardDeviation(overalls),
    meanPotential: mean(potentials),
    potentialSpread: standardDeviation(potentials),
    shareFrom80: overalls.filter((overall) => overall >= 80).length / players.length,
    misplacedAges: misplaced(ages, ageShares),
    misplacedOveralls: misplaced(overalls.map(bandOf), real.overall.shareByFivePointBandStart),
    misplacedPotentials: misplaced(potentials.map(bandOf), real.potential.shareByFivePointBandStart),
    worstGapError: max(gapErrors),
  };
}

export const REAL_FIGURES = {
  meanAge: real.meanAge,
  meanOverall: real.overall.mean,
  overallSpread: real.overall.sd,
  meanPotential: real.potential.mean,
  potentialSpread: real.potential.sd,
  shareFrom80: sum([80, 85, 90].map((band) => real.overall.shareByFivePointBandStart[band] ?? 0)),
  misplacedAges: 0,
  misplacedOveralls: 0,
  misplacedPotentials: 0,
  worstGapError: 0,
};

function skillCalled(label: string): Skill {
  const skills: Skill[] = [...ATTRIBUTES, "stamina"];
  const squeezed = label.replace(" ", "").toLowerCase();
  return required(
    skills.find((skill) => skill.toLowerCase() === squeezed),
    label,
  );
}

/** The worst errors, over every position and attribute, in the three real figures of (attribute − overall). */
export function attributeErrors(players: readonly Player[]): { mean: number; spread: number; slope: number } {
  const errors = POSITIONS.flatMap((position) => {
    const peers = players.filter((player) => player.position === position);
    return Object.entries(real.attributeMinusOverall[position].meanSdSlope).map(([label, figures]) => {
      const skill = skillCalled(label);
      const differences = peers.map((player) => skillOf(player, skill) - player.overall);
      const line = linearRegression(peers.map((player) => [player.overall, skillOf(player, skill)]));
      return {
        mean: Math.abs(mean(differences) - figures[0]),
        spread: Math.abs(standardDeviation(differences) - figures[1]),
        slope: Math.abs(line.m - figures[2]),
      };
    });
  });
  const worst = (figure: "mean" | "spread" | "slope"): number => max(errors.map((error) => error[figure]));
  return { mean: worst("mean"), spread: worst("spread"), slope: worst("slope") };
}
