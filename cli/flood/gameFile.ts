import { dirname, isAbsolute, join } from "node:path";
import { z } from "zod";
import type { Problem } from "../../functions/src/core/index.js";
import { checkGameFile, type GameFile, type Scenario } from "../../functions/src/flood/index.js";
import { JsonFile } from "../files/jsonFile.js";
import { UserError } from "../userError.js";
import { openScenario, scenarioFrom, type ScenarioSource } from "./scenarioSource.js";

const isInScenario = ({ path }: Problem): boolean => path[0] === "scenario";

/** The scenario that a game file points to. One that cannot be opened is a problem of the pointer. */
function linkedScenario(file: JsonFile, link: string): ScenarioSource {
  // A path typed on Windows works everywhere.
  const path = link.replaceAll("\\", "/");
  try {
    return openScenario(isAbsolute(path) ? path : join(dirname(file.path), path));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { message } = file.error([{ path: ["scenario"], message: `cannot be read: ${error.message}` }]);
    return { data: {}, complaints: () => [message] };
  }
}

/**
 * A checked game file. Its scenario may stand in it, or in a JSON file or a folder of sheets that it names.
 * Throws a `UserError` that lists the problems of both, each in its own file.
 */
export function readGameFile(file: JsonFile): GameFile {
  const link = z.object({ scenario: z.string() }).safeParse(file.data).data?.scenario;
  const source = link ? linkedScenario(file, link) : undefined;
  const checked = checkGameFile(source ? { ...(file.data as object), scenario: source.data } : file.data);
  const problems = checked.ok ? [] : checked.problems;

  const own = source ? problems.filter((problem) => !isInScenario(problem)) : problems;
  const linked = problems.filter(isInScenario).map(({ path, message }) => ({ path: path.slice(1), message }));
  const complaints = [
    ...(source?.complaints(linked) ?? []),
    ...(own.length > 0 ? [file.error(own).message] : []),
  ];
  if (complaints.length > 0) throw new UserError(complaints.join("\n"));
  if (!checked.ok) throw file.error(problems);
  return checked.value;
}

/** The scenario of a JSON file, of a folder of sheets, or of a game file such as an export's. */
export function scenarioAt(path: string): Scenario {
  const source = openScenario(path);
  const isGameFile = z.object({ game: z.literal("flood") }).safeParse(source.data).success;
  return isGameFile ? readGameFile(JsonFile.read(path)).scenario : scenarioFrom(source);
}
