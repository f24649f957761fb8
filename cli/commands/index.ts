import type { Command } from "commander";
import { games } from "../games.js";
import { addAudit } from "./audit.js";
import { addBackup } from "./backup.js";
import { addCheck } from "./check.js";
import { addCopy } from "./copy.js";
import { addDelete } from "./delete.js";
import { addDeleteAccount } from "./deleteAccount.js";
import { addDev } from "./dev.js";
import { addDoctor } from "./doctor.js";
import { addExport } from "./export.js";
import { addGrant } from "./grant.js";
import { addInvite } from "./invite.js";
import { addList } from "./list.js";
import { addPlay } from "./play.js";
import { addRules } from "./rules.js";

/** Every command but `start`. */
export function addCommands(program: Command): void {
  for (const add of [addDev, addPlay, addCheck, addRules]) add(program);
  const simulate = program.command("simulate").description("let bots play a game in process");
  for (const add of [
    addList,
    addExport,
    addAudit,
    addDelete,
    addInvite,
    addGrant,
    addDeleteAccount,
    addBackup,
    addCopy,
    addDoctor,
  ])
    add(program);
  for (const game of games) game.register({ program, simulate });
}
