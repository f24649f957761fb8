import { check, placeOf, type Checked, type Problem } from "../../core/index.js";
import { HAZARD_WORDS, HAZARDS } from "../hazard.js";
import { checkScenario } from "../scenario/check.js";
import { repeats, RawValue, unknowns } from "../scenario/rawValue.js";
import type { Scenario } from "../scenario/schema.js";
import { playTable } from "./play.js";
import { gameFileSchema, recordedTableSchema, type GameFile } from "./schema.js";

function diceProblems(dice: RawValue, scenario: RawValue): Problem[] {
  return HAZARDS.flatMap((hazard) => {
    const die = dice.at(hazard);
    const sides = scenario.at("parameters").at(hazard).at("dieSides").number;
    if (die.number === undefined || sides === undefined) return [];
    if (die.number >= 1 && die.number <= sides) return [];
    return [die.problem(`${die.number} is not on the ${HAZARD_WORDS[hazard]} die, which has 1 to ${sides}`)];
  });
}

function roundProblems(round: RawValue, players: RawValue, scenario: RawValue): Problem[] {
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

function tableProblems(table: RawValue, scenario: RawValue): Problem[] {
  const players = table.at("players");
  const rounds = table.at("rounds").items;
  const last = scenario.at("rounds").number ?? Infinity;
  const pastTheEnd = (raw: RawValue, round: number): Problem[] =>
    round > last ? [raw.problem(`round ${round} is past the scenario's ${last} rounds`)] : [];
  return [
    ...repeats(players.each("seat"), "is a duplicate seat"),
    ...unknowns(players.each("welfareType"), "welfare type", scenario.at("welfareTypes"), "id"),
    ...players.each("joinsInRound").flatMap((raw) => pastTheEnd(raw, raw.number ?? 1)),
    ...rounds.flatMap((round, i) => [
      ...pastTheEnd(round, i + 1),
      ...roundProblems(round, players, scenario),
    ]),
  ];
}

/** What can be seen to be wrong with a game file's tables without playing them. */
function referenceProblems(tables: RawValue, scenario: RawValue): Problem[] {
  return [
    ...repeats(tables.each("name"), "is a duplicate table name"),
    ...tables.items.flatMap((table) => tableProblems(table, scenario)),
  ];
}

/** Plays a table, if it is whole enough for that. What is already `known` is not reported again. */
function illegalMoves(scenario: Scenario, raw: RawValue, known: readonly Problem[]): Problem[] {
  const table = recordedTableSchema.safeParse(raw.value);
  const places = known.map(({ path }) => placeOf(path));
  const isKnown = (path: Problem["path"]): boolean =>
    places.some((place) => place.startsWith(placeOf([...raw.path, ...path])));
  if (!table.success || isKnown(["players"])) return [];

  // A refused deal leaves its seat in another house than the file means, so that seat's later moves prove nothing.
  const astray = new Set<string>();
  return playTable(scenario, table.data).problems.flatMap(({ path, message, seat }) => {
    if (astray.has(seat)) return [];
    if (path.includes("sales") || path.includes("purchases")) astray.add(seat);
    return isKnown(path) ? [] : [{ path: [...raw.path, ...path], message }];
  });
}

/** A game file that holds its scenario, or all that is wrong with it, illegal moves included. */
export function checkGameFile(data: unknown): Checked<GameFile> {
  const file = new RawValue(data);
  const given = file.at("scenario").value;
  const form = check(gameFileSchema, data);
  const scenario = checkScenario(given);
  const problems = [
    ...(form.ok ? [] : form.problems),
    ...(scenario.ok ? [] : scenario.problems).map(({ path, message }) => ({
      path: ["scenario", ...path],
      message,
    })),
    ...referenceProblems(file.at("tables"), new RawValue(given)),
  ];
  if (scenario.ok) {
    const tables = file.at("tables").items;
    problems.push(...tables.flatMap((table) => illegalMoves(scenario.value, table, problems)));
  }
  if (!form.ok || !scenario.ok || problems.length > 0) return { ok: false, problems };
  return { ok: true, value: { ...form.value, scenario: scenario.value } };
}
