import type { RefusalWords } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { coins } from "./wording.js";

const MOVED_ON = t("The market had moved on, so this did not count.");

/** A form names a question's field by its id. */
const atQuestion = (question: unknown, text: string) => ({ field: String(question), text });

export const refusals: RefusalWords = {
  "too-late": () => t("This came too late, so it did not count."),
  "too-early": () => t("That stage has not opened yet."),
  "wrong-stage": () => MOVED_ON,
  "no-clock": () => t("This stage has no clock."),
  "price-out-of-range": ({ min, max }) => ({ field: "price", text: t("From {min} to {max}.", { min, max }) }),
  "units-out-of-range": ({ min, max }) => ({ field: "units", text: t("From {min} to {max}.", { min, max }) }),
  "unknown-batch": ({ latest: max }) => ({
    field: "batch",
    text: t("From {min} to {max}.", { min: 1, max }),
  }),
  unaffordable: ({ cost, balance }) =>
    t("That costs {cost}, and you have only {balance}.", {
      cost: coins(Number(cost)),
      balance: coins(Number(balance)),
    }),
  "not-on-sale": () => t("One of these is not on sale in this round."),
  "no-free-seat": ({ role }) =>
    role
      ? { field: "role", text: t("Every seat of this role is taken.") }
      : t("No seat is free. Ask the host whether one can be freed."),
  "unknown-seat": () => t("Nobody sits there any more."),
  removed: () => t("The host has removed you from this game."),

  closed: () => t("This study takes no more participants."),
  full: () => t("Every place in this study is taken. One may come free, so you can try again later."),
  "id-required": () => ({
    field: "participantId",
    text: t("This study needs your id from the site that sent you here."),
  }),
  "malformed-action": ({ field }) =>
    field === "participantId" ? { field, text: t("This cannot be a participant id.") } : undefined,
  "id-in-use": () =>
    t(
      "Someone has joined with this id on another device. If that was you, go on there, or ask the researcher for a rejoin code.",
    ),
  "already-joined": () => t("This device has joined this study under another id."),
  "not-in-lobby": () => t("You are no longer in the lobby."),
  "wrong-step": () => t("You are past this step already."),
  unanswered: ({ question }) => atQuestion(question, t("Fill this in.")),
  "bad-answer": ({ question, maxLength: maximum }) =>
    atQuestion(
      question,
      maximum
        ? t("This is too long or too large. The most is {maximum}.", { maximum })
        : t("This cannot be accepted. Check it, and try again."),
    ),
  "unknown-participant": () => t("Nobody has this id, or their data has been erased."),
};
