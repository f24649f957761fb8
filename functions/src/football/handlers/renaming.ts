import escapeStringRegexp from "escape-string-regexp";
import { z } from "zod";
import { isSame, required, type Data, type Filter } from "../../core/index.js";
import { resealed, replace, transact, type Env, type Doc } from "../../runtime/index.js";
import type { ClubRef } from "../club/offer.js";
import type { LedgerLine } from "../club/paperwork.js";
import { worldPath, clubPath } from "../paths.js";
import { clubViewSchema } from "../views/schemas.js";
// A name that has been changed may have been offensive, so a job takes it out of the records. It is safe to repeat.

export const renamingSchema = z.object({
  clubId: z.string(),
  oldName: z.string(),
  of: z.enum(["club", "manager"]),
});
export type Renaming = z.infer<typeof renamingSchema>;

const PAGE_SIZE = 100;
const SENTENCES = ["headline", "text", "reason", "about"];

/** The club's name wherever it stands beside its id, and the old name wherever a sentence has it as whole words. */
function reworded(value: unknown, renaming: Renaming, name: string): unknown {
  if (Array.isArray(value)) return value.map((item) => reworded(item, renaming, name));
  if (value?.constructor !== Object) return value;
  const { clubId, oldName, of } = renaming;
  const data = value as Data;
  const isTheClub = of === "club" && (data.id === clubId || data.clubId === clubId);
  const inSentence = new RegExp(`(?<![\\p{L}\\p{N}])${escapeStringRegexp(oldName)}(?![\\p{L}\\p{N}])`, "gu");
  const fields = Object.entries(data).map(([key, field]) => {
    if (isTheClub && key === ("clubName" in data ? "clubName" : "name")) return [key, name];
    if (typeof field !== "string" || !SENTENCES.includes(key)) return [key, reworded(field, renaming, name)];
    // The new name may hold the old one.
    const parts = name.includes(oldName) ? field.split(name) : [field];
    return [key, parts.map((part) => part.replace(inSentence, () => name)).join(name)];
  });
  return Object.fromEntries(fields);
}

export async function forgetName(env: Env, worldId: string, renaming: Renaming): Promise<undefined> {
  const { clubId, of } = renaming;
  const world = worldPath(worldId);

  /** Rewords the documents that concern the club, and gives what `note` makes of each. */
  async function reword(
    name: string,
    where: Filter[],
    concerns: (data: Data) => boolean = () => true,
    note: (data: Data) => string[] = () => [],
  ): Promise<Set<string>> {
    const notes = new Set<string>();
    let page: Doc[] = [];
    do {
      page = await transact(env, async (tx) => {
        const club = clubViewSchema.parse((await tx.get(clubPath(worldId, clubId)))?.data);
        const current = of === "club" ? club.name : required(club.manager, "manager").name;
        const docs = await tx.query({ collection: `${world}/${name}`, where, limit: PAGE_SIZE }, page.at(-1));
        for (const doc of docs.filter(({ data }) => concerns(data))) {
          const data = reworded(doc.data, renaming, current) as Data;
          if (!isSame(data, doc.data)) tx.write(replace(doc.path, doc, resealed(data)));
          for (const noted of note(data)) notes.add(noted);
        }
        return docs;
      });
    } while (page.length === PAGE_SIZE);
    return notes;
  }

  const named: Filter[] = [["clubIds", "array-contains", clubId]];
  const own = (seat: string): Filter[] => [["seat", "==", seat]];
  await reword("news", named);
  for (const name of ["messages", "ledger"]) await reword(name, own(clubId));
  if (of === "manager") return;

  const seasons = await reword("results", named, undefined, (result) => [
    `${String(result.season)}_${String(result.division)}`,
  ]);
  for (const [season, division] of [...seasons].map((id) => id.split("_").map(Number))) {
    const where: Filter[] = [
      ["season", "==", season ?? 0],
      ["division", "==", division ?? 0],
    ];
    // A friendly lists only the club that asked for it.
    await reword("results", [...where, ["kind", "==", "friendly"]]);
    for (const name of ["fixtures", "honours"]) await reword(name, where);
  }

  const partiesTo = (offer: Data): string[] =>
    [offer.buyer, offer.seller].map((club) => (club as ClubRef).id);
  const traders = await reword("transfers", named, undefined, (transfer) => transfer.clubIds as string[]);
  const bidders = await reword("offers", own(clubId), undefined, partiesTo);
  for (const seat of new Set([...traders, ...bidders])) {
    const offerIds = await reword(
      "offers",
      own(seat),
      (offer) => partiesTo(offer).includes(clubId),
      (offer) => [String(offer.id)],
    );
    await reword("messages", own(seat), ({ offerId }) => offerIds.has(String(offerId)));
    await reword("ledger", own(seat), ({ lines }) =>
      (lines as LedgerLine[]).some(({ about }) => about.endsWith(` ${renaming.oldName}`)),
    );
  }
}
