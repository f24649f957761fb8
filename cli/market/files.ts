import type { Checked } from "../../functions/src/core/index.js";
import {
  describeTreatments,
  playMarket,
  readExperimentFile,
  readGameFile,
  SWITCHES,
  warningsAbout,
  type Design,
  type GameFile,
  type Settings,
} from "../../functions/src/market/index.js";
import { JsonFile } from "../files/jsonFile.js";
import { table, type Report } from "../output/report.js";
import { packageFile } from "../packageFiles.js";
import { UserError } from "../userError.js";

export const seedFile = (name: string): JsonFile => JsonFile.read(packageFile("seed", "market", name));

function valueOf<T>(file: JsonFile, checked: Checked<T>): T {
  if (checked.ok) return checked.value;
  throw file.error(checked.problems);
}

function hasField({ data }: JsonFile, ...names: string[]): boolean {
  return typeof data === "object" && data !== null && names.some((name) => name in data);
}

// Several fields are looked for, so that one misspelling does not make a file pass for the other kind.
const isExperiment = (file: JsonFile): boolean => hasField(file, "treatments", "lobby", "pay", "group");
const isGame = (file: JsonFile): boolean => hasField(file, "producers", "consumers", "rounds");

/** A game file whose every move the rules accept. */
export function gameIn(file: JsonFile): GameFile {
  if (isExperiment(file) && !isGame(file)) {
    throw new UserError(
      `${file.path} is an experiment, and has no moves to play. ` +
        "Try `roundkeeper simulate market FILE` or `roundkeeper experiment create FILE`.",
    );
  }
  const game = valueOf(file, readGameFile(file.data));
  valueOf(file, playMarket(file.data));
  return game;
}

export function designIn(file: JsonFile): Design {
  if (isGame(file) && !isExperiment(file)) {
    throw new UserError(`${file.path} is a game file, not an experiment. Try \`roundkeeper play FILE\`.`);
  }
  return valueOf(file, readExperimentFile(file.data));
}

export const warningLines = (warnings: readonly string[]): string[] =>
  warnings.map((one) => `Warning: ${one}`);

/** The treatment, and each switch that is not as in the default market. */
function rulesOf(settings: Settings): string {
  const switches = Object.entries({ ...SWITCHES, certificateCost: undefined, maxUnits: undefined }).flatMap(
    ([name, usual]) => {
      const value = settings[name as keyof typeof SWITCHES] ?? usual;
      return value === usual ? [] : [`${name} ${value}`];
    },
  );
  return [settings.treatment, ...switches].join(", ");
}

function checkExperiment(file: JsonFile): Report {
  const design = designIn(file);
  const treatments = describeTreatments(design);
  const warnings = warningsAbout(design);
  const rows = treatments.map(({ name, block, producers, consumers, settings }) => [
    ...[block ? `${name}: ${block}` : name, rulesOf(settings)],
    ...[producers, consumers, settings.rounds, settings.stageSeconds],
  ]);
  const head = ["Treatment", "Rules", "Producers", "Consumers", "Rounds", "Seconds a stage"];
  return {
    json: { ok: true, kind: "market experiment", name: design.name, treatments, warnings },
    text: [
      table(`${file.path}: a valid market experiment, "${design.name}"`, head, rows),
      ...warningLines(warnings),
    ].join("\n"),
  };
}

function checkGame(file: JsonFile): Report {
  const game = gameIn(file);
  const counts = {
    producers: game.producers.length,
    consumers: game.consumers.length,
    rounds: game.rounds.length,
  };
  const summary = Object.entries(counts).map(([name, count]) => `${name}: ${count}`);
  return {
    json: { ok: true, kind: "market game", ...counts },
    text: `${file.path}: a valid market game, and the rules accept every move (${summary.join(", ")}).`,
  };
}

export function checkMarketFile(target: JsonFile | { readonly folder: string }): Report | undefined {
  if (!(target instanceof JsonFile) || (target.data as { game?: unknown } | null)?.game !== "market")
    return undefined;
  return hasField(target, "treatments") || (isExperiment(target) && !isGame(target))
    ? checkExperiment(target)
    : checkGame(target);
}
