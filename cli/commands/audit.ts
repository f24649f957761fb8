import type { Command } from "commander";
import { auditUnit, type Audit } from "../../functions/src/runtime/index.js";
import { dataOption, projectOption, readingFrom, type TargetOptions } from "../backend/locate.js";
import { Catalogue, moduleOption, type ModuleOptions } from "../catalogue.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";
import { findUnit } from "./unitPath.js";

function describe({ path, entries, inputs, views, difference, olderRules }: Audit): string {
  if (difference !== null) return `${path} differs from its log.\nFirst difference: ${difference}.`;
  const passed = `${path} is what its log gives: ${inputs} inputs in ${entries} entries, the state and ${views} views.`;
  if (!olderRules) return passed;
  const older = `Its first ${olderRules.entries} entries were played under rules version ${olderRules.version}, which this release cannot repeat.`;
  const kept = olderRules.sealed
    ? "What they left matches its seals."
    : "The release that played them made no seals, so damage to what they left cannot be ruled out.";
  return `${path} shows no damage in ${entries} entries, the state and ${views} views.\n${older} ${kept}`;
}

export function addAudit(program: Command): void {
  program
    .command("audit")
    .description("replay a stored table, market or club from its log, and name the first difference")
    .argument("<path>", "such as floodGroups/abc or footballWorlds/abc/clubs/def")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (typed: string, options: TargetOptions & ModuleOptions & { json?: boolean }) => {
      const audit = await readingFrom(options, async (target) => {
        const [{ store }, catalogue] = [target, await Catalogue.of(target, options)];
        const path = await findUnit(store, typed, catalogue.collections);
        const type = catalogue.unitTypeAt(path);
        if (!type) throw new UserError(`${path} keeps no log.`);
        return auditUnit(store, type, path);
      });
      const waits = audit.unanswered
        ? `\nA host's write in ${audit.unanswered} has not been answered yet.`
        : "";
      print({ json: audit, text: describe(audit) + waits }, options);
      if (audit.difference !== null) process.exitCode = 1;
    });
}
