import type { Command } from "commander";
import { show, type Role } from "../../functions/src/core/index.js";
import { dataOption, projectOption, withTarget, type TargetOptions } from "../backend/locate.js";
import { trustedUidOf, uidOf } from "../backend/target.js";
import { Catalogue, moduleOption, type ModuleOptions } from "../catalogue.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";

export function addGrant(program: Command): void {
  program
    .command("grant")
    .description("give a user a role: hosts run tables and markets, operators run football worlds")
    .argument("<role>", "host, operator, or the hostClaim of a game of your own")
    .argument("<user>", "a uid, or a verified email address")
    .option("--revoke", "take the role away")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(
      async (
        role: Role,
        user: string,
        options: TargetOptions & ModuleOptions & { revoke?: boolean; json?: boolean },
      ) => {
        const granted = !options.revoke;
        const { uid, kind } = await withTarget(options, async (target) => {
          const { roles } = await Catalogue.of(target, options);
          if (!roles.includes(role))
            throw new UserError(`No game has the role ${show(role)}. They have: ${roles.join(", ")}.`);
          const found = await (granted ? trustedUidOf : uidOf)(target, user);
          await target.users.setRole(found, role, granted);
          return { uid: found, kind: target.kind };
        });
        const when = kind === "server" ? "" : ", from their next sign-in or within the hour";
        const text = `${user} ${granted ? "has" : "no longer has"} the role ${role}${when}.`;
        print({ json: { uid, role, granted }, text }, options);
      },
    );
}
