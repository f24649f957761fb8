import { refuser, type commonRefusals } from "../../core/index.js";

export const experimentRefusals = {
  closed: "The host has closed the experiment to newcomers.",
  full: "Every place is taken, or the budget cannot cover another. One may come free.",
  "id-required": "The study needs a participant id, and the link had none.",
  "id-in-use": "Another device joined with this participant id. The host can issue a rejoin code.",
  "already-joined": "This device joined under another participant id, or as a host or an agent.",
  "not-in-lobby": "The participant has not reached the lobby, or has gone from it.",
  "wrong-step": "The participant is at another step of the path, which `params.step` names.",
  unanswered: "The question in `params.question` needs an answer.",
  "bad-answer": "The answer to `params.question` is not of its type, or is out of its range.",
  "unknown-batch": "The study has no batch of bonuses with this number yet.",
  "unknown-participant": "Nobody joined with this participant id, or their data has been erased.",
} as const;

export const refuse = refuser<typeof experimentRefusals & typeof commonRefusals>();
