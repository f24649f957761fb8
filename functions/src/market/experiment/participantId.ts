import { idSchema, ok, type Result } from "../../core/index.js";
import { refuse } from "./refusals.js";

/** Spaces, invisible characters and quotes at either end. */
const WRAPPING = /^[\s\p{C}"'“”‘’]+|[\s\p{C}"'“”‘’]+$/gu;
/** The rest of a link whose separators were wrong: `5f3ab?STUDY_ID=1`. */
const STRAY_PARAMETERS = /[?&][\w;.-]+=.*$/s;
/** Prolific gives each participant this address, and many paste it for their id. */
const PROLIFIC_ADDRESS = /@email\.prolific\.(com|co|ac)$/i;
/** `{{%PROLIFIC_PID%}}`, `${workerId}`, `%SURVEY_CODE%`, `[id]`, `<id>`, and what scripts write for nothing. */
const PLACEHOLDER =
  /[{}]|^%.*%$|^\[.*\]$|^<.*>$|^(prolific_pid|workerid|participantid|assignment_id_not_available|undefined|null)$/i;

const PROLIFIC_ID = /^[0-9a-f]{24}$/i;
const MTURK_ID = /^a(?=.*\d)[a-z0-9]{11,13}$/i;

/** A link that passed through two sites may be encoded twice. Ids are ASCII, so nothing else is decoded. */
function decoded(text: string): string {
  return text.replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** An id as its platform spells it, which is how the platform wants it back in a file of bonuses. */
function tidied(sent: string): string {
  const bare = decoded(sent).replace(STRAY_PARAMETERS, "").replace(WRAPPING, "");
  const id = bare.normalize("NFKC").replace(PROLIFIC_ADDRESS, "");
  return PROLIFIC_ID.test(id) ? id.toLowerCase() : MTURK_ID.test(id) ? id.toUpperCase() : id;
}

/** The same for every spelling of one person's id. */
export const idKey = (id: string): string => tidied(id).toLowerCase();

export const isPlaceholder = (sent: string): boolean =>
  PLACEHOLDER.test(sent) || PLACEHOLDER.test(tidied(sent));

/** A link that has the parameter twice gives `A,A`, or an id beside a placeholder. */
export function single(sent: string): string {
  const parts = decoded(sent).split(",");
  const ids = parts.filter((part) => tidied(part) !== "" && !isPlaceholder(part));
  return parts.length > 1 && new Set(ids.map(idKey)).size === 1 ? (ids[0] ?? sent) : sent;
}

/** `idKey` of the one id in a text. Stored lookups keep `idKey` of the whole. */
export const personKey = (sent: string): string => idKey(single(sent));

/** The id in what a link or a person gave. A refusal does not quote it, so that nothing of it is kept. */
export function readParticipantId(sent: string): Result<string> {
  const fault = (problem: string, message: string) =>
    refuse("malformed-action", message, { field: "participantId", problem });
  const id = tidied(single(sent));
  if (id === "") return fault("blank", "The participant id is blank.");
  if (isPlaceholder(id)) {
    return fault(
      "placeholder",
      "The participant id is a placeholder that the recruiting platform did not fill in.",
    );
  }
  if (idSchema.safeParse(id).success) return ok(id);
  return fault("unusable", "A participant id has at most 64 characters, and no slash or control character.");
}

/** Stands for someone whose id has been erased. No real id has braces. */
export const aliasOf = (number: number): string => `{erased-${number}}`;

export function numberInAlias(id: string): number | undefined {
  const digits = /^\{erased-(\d{1,9})\}$/.exec(id)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
