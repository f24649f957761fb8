import type { Command } from "commander";
import { SERVER_LIMITS } from "../../server/index.js";
import { dataOption, withTarget, type TargetOptions } from "../backend/locate.js";
import { isOurServer, type ServerTarget } from "../backend/serverTarget.js";
import { Catalogue } from "../catalogue.js";
import { jsonOption } from "../options.js";
import { print, type Report } from "../output/report.js";
import { linkAt, linksForLockedOutHosts } from "../serve/links.js";
import { UserError } from "../userError.js";
import { uidOf } from "../backend/target.js";

async function invite(target: ServerTarget, user: string | undefined, lockedOut?: boolean): Promise<Report> {
  const url = target.folder?.note()?.url ?? String(target.url);
  if (lockedOut) {
    const lines = await linksForLockedOutHosts(
      target.admin,
      url,
      (await Catalogue.of(target, {})).collections,
    );
    return { json: lines.slice(1), text: lines.join("\n") || "Every host who has a game has a password." };
  }
  const link = linkAt(url, await target.admin.addLink(user === undefined ? null : await uidOf(target, user)));
  const purpose =
    user === undefined
      ? "makes one person a host of every kind of game"
      : `lets ${user} choose a new password`;
  return {
    json: { link },
    text: `This link ${purpose}. It works once, within ${SERVER_LIMITS.linkDays} days:\n${link}`,
  };
}

export function addInvite(program: Command): void {
  program
    .command("invite")
    .description("print a link that makes a new host, or that replaces a user's forgotten password")
    .argument("[user]", "an email address or a uid")
    .option("--locked-out", "print a link for each host who has no password, as after a conversion or a copy")
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(
      async (user: string | undefined, options: TargetOptions & { json?: boolean; lockedOut?: boolean }) => {
        const report = await withTarget(options, (target) => {
          if (isOurServer(target)) return invite(target, user, options.lockedOut);
          throw new UserError(
            "On Firebase, people make their own accounts. Give them a role with `roundkeeper grant`.",
          );
        });
        print(report, options);
      },
    );
}
