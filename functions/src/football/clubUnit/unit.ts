import { required, type UnitType } from "../../core/index.js";
import { applyEvent } from "./applyEvent.js";
import { reopened, catchUp } from "./catchUp.js";
import { BLANK_SLATE, clubSchema, type Club } from "../club/club.js";
import type { LoggedClubEvent } from "../club/events.js";
import { clubViews, KEPT_VIEWS } from "../views/clubViews.js";

/** The first two releases both stored format 1, and left out each field that a club had not used. */
function withEveryField(body: unknown): unknown {
  const { strength, tick } = body as Pick<Club, "strength" | "tick">;
  return { ...BLANK_SLATE, following: strength, seenTick: tick, ...(body as object) };
}

export const clubUnit: UnitType<Club, LoggedClubEvent> = {
  format: { version: 3, schema: clubSchema, migrations: { 1: (body) => body, 2: withEveryField } },
  rulesVersion: 3,
  views: clubViews,
  history: KEPT_VIEWS,
  prunable: ["messages", "offers"],
  unique: ["clubNames", "chairmen", "members"],
  // A shard finds its clubs by these.
  indexed: ({ worldId, spot }) => ({ world: worldId, spot }),
  evolve(before, event) {
    if (event.type === "founded") return event.club;
    const club = required(before, "founding");
    return event.type === "caughtUp" ? reopened(club, event) : applyEvent(club, event);
  },
  // Slots that only recover players are not logged.
  catchUp: (replayed, stored) => catchUp(replayed, stored.tick),
};
