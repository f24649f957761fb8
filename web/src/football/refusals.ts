import type { Receipt } from "../../../client/common.js";
import { FieldError, type RefusalWords } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { told } from "../ui/told.js";

/** The others are told from the server's words, which name the player and the amount. */
export const refusals: RefusalWords = {
  "not-ready": () => t("The world’s other clubs are still being founded. Try again in a moment."),
  paused: () => t("The operator has paused this world. You can go on once it runs again."),
  "too-late": () => t("A new week began before this arrived. Look at the terms again."),
  "no-such-club": () => t("This club no longer exists."),
  "club-unavailable": () => t("One of the clubs cannot be read at the moment. Tell the operator."),
  "no-such-player": () => t("This player has just moved, or has retired."),
  "no-such-offer": () => t("This offer has just ended."),
  "free-agent": () => t("He has just become a free agent, so you can sign him without a fee."),
  "name-taken": () => ({ field: "name", text: t("Another club has this name, or one very like it.") }),
};

/** Puts a refusal at the field that it is about, by its code. */
export async function atFields<R extends Receipt>(
  fields: Record<string, string>,
  sent: Promise<R>,
): Promise<R> {
  const receipt: Receipt = await sent;
  const refusal = "refusal" in receipt ? receipt.refusal : undefined;
  const field = refusal && fields[refusal.code];
  if (field) throw new FieldError(field, told(refusal.message));
  return sent;
}
