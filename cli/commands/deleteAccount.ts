import type { Command } from "commander";
import { dataOption, projectOption, withTarget, type TargetOptions } from "../backend/locate.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { confirmDeletion } from "./delete.js";
import { uidOf } from "../backend/target.js";

export function addDeleteAccount(program: Command): void {
  program
    .command("delete-account")
    .description(
      "delete a user's account for good, with its email address and its list of games; the games stay",
    )
    .argument("<user>", "an email address or a uid")
    .option("--yes", "do not ask first")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (user: string, options: TargetOptions & { yes?: boolean; json?: boolean }) => {
      const uid = await withTarget(options, async (target) => {
        const found = await uidOf(target, user);
        if (!options.yes) await confirmDeletion(`the account of ${user}`);
        await target.store.commit([{ op: "delete", path: `playerAccounts/${found}` }]);
        await target.users.remove([found]);
        for (const copy of await target.forget()) console.error(copy);
        return found;
      });
      print({ json: { uid, deleted: true }, text: `The account of ${user} was deleted.` }, options);
    });
}
