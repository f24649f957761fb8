import { Argument, type Command } from "commander";
import { show } from "../../functions/src/core/index.js";
import { ROLES, type Role } from "../../testing/index.js";
import { projectOption, withTarget, type Target, type TargetOptions } from "../backend/target.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";

async function uidOf(auth: Target["auth"], user: string): Promise<string> {
  try {
    return (await (user.includes("@") ? auth.getUserByEmail(user) : auth.getUser(user))).uid;
  } catch (error) {
    const code = (error as { code?: string }).code ?? "";
    if (!/^auth\/(user-not-found|invalid-email|invalid-uid)$/.test(code)) throw error;
    throw new UserError(`There is no user ${show(user)}. They must have signed in once.`);
  }
}

export function addGrant(program: Command): void {
  program
    .command("grant")
    .description("give a user a role: hosts run tables and markets, operators run football worlds")
    .addArgument(new Argument("<role>").choices(ROLES))
    .argument("<user>", "an email address or a uid")
    .option("--revoke", "take the role away")
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(
      async (role: Role, user: string, options: TargetOptions & { revoke?: boolean; json?: boolean }) => {
        const granted = !options.revoke;
        const uid = await withTarget(options, async ({ auth }) => {
          const found = await uidOf(auth, user);
          await (await import("../backend/admin.js")).setRole(auth, found, role, granted);
          return found;
        });
        const text = `${user} ${granted ? "has" : "no longer has"} the role ${role}, from their next sign-in or within the hour.`;
        print({ json: { uid, role, granted }, text }, options);
      },
    );
}
