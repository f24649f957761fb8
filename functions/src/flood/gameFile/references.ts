import type { Problem } from "../../core/index.js";
import { HAZARD_WORDS, HAZARDS } from "../hazard.js";
import { repeats, unknowns, type Spot } from "../scenario/spot.js";

function diceProblems(dice: Spot, scenario: Spot): Problem[] {
  return HAZARDS.flatMap((hazard) => {
    const die = dice.at(hazard);
    const sides = scenario.at("parameters").at(hazard).at("dieSides").number;
    if (die.number === undefined || sides === undefined) return [];
    if (die.number >= 1 && die.number <= sides) return [];
    return [die.problem(`${die.number} is not on the ${HAZARD_WORDS[hazard]} die, which has 1 to ${sides}`)];
  });
}

function roundProblems(round: Spot, players: Spot, scenario: Spot): Problem[] {
  const purchases = round.at("purchases");
  const seats = ["sales", "purchases", "measures", "answers"].flatMap((list) => round.at(list).each("seat"));
  const measures = round.at("measures").items.flatMap((basket) => basket.at("measures").items);
  return [
    ...unknowns(seats, "seat", players, "seat"),
    ...unknowns(purchases.each("house"), "house", scenario.at("houses"), "code"),
    ...unknowns(measures, "measure", scenario.at("measureTypes"), "id"),
    ...repeats(round.at("sales").each("seat"), "sells twice in this round"),
    ...repeats(purchases.each("seat"), "buys twice in this round"),
    ...repeats(purchases.each("house"), "is sold twice in this round: it already has an owner"),
    ...diceProblems(round.at("dice"), scenario),
  ];
}

function tableProblems(table: Spot, scenario: Spot): Problem[] {
  const players = table.at("players");
  const rounds = table.at("rounds").items;
  const last = scenario.at("rounds").number ?? Infinity;
  const pastTheEnd = (spot: Spot, round: number): Problem[] =>
    round > last ? [spot.problem(`round ${round} is past the scenario's ${last} rounds`)] : [];
  return [
    ...repeats(players.each("seat"), "is a duplicate seat"),
    ...unknowns(players.each("welfareType"), "welfare type", scenario.at("welfareTypes"), "id"),
    ...players.each("joinsInRound").flatMap((spot) => pastTheEnd(spot, spot.number ?? 1)),
    ...rounds.flatMap((round, i) => [
      ...pastTheEnd(round, i + 1),
      ...roundProblems(round, players, scenario),
    ]),
  ];
}

/** What can be seen to be wrong with a game file's tables without playing them. */
export function referenceProblems(tables: Spot, scenario: Spot): Problem[] {
  return [
    ...repeats(tables.each("name"), "is a duplicate table name"),
    ...tables.items.flatMap((table) => tableProblems(table, scenario)),
  ];
}
