import { required, type UnitType } from "../../core/index.js";
import { applyEvent } from "./applyEvent.js";
import { beginStep, catchUp } from "./catchUp.js";
import { CLUB_RULES, clubSchema, type Club } from "./club.js";
import type { LoggedClubEvent } from "./events.js";
import { clubViews, KEPT_VIEWS } from "./views/clubViews.js";

export const clubUnit: UnitType<Club, LoggedClubEvent> = {
  format: { version: 1, schema: clubSchema },
  rulesVersion: CLUB_RULES,
  replays: { from: 1, asOf: 2 },
  views: clubViews,
  history: KEPT_VIEWS,
  prunable: ["messages", "offers"],
  unique: ["clubNames", "chairmen", "members"],
  evolve(before, event, rulesVersion) {
    if (event.type === "founded") return event.club;
    const club = required(before, "founding");
    return event.type === "caughtUp" ? beginStep(club, event, rulesVersion) : applyEvent(club, event);
  },
  // Slots that only recover players are not logged.
  catchUp: (replayed, stored) => catchUp(replayed, stored.tick),
};
