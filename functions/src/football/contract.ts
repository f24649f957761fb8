import type { Contract } from "../core/index.js";
import { footballActions } from "./actions.js";
import * as club from "./views/schemas.js";
import * as league from "./league/schemas.js";
import { WORLDS } from "./paths.js";
import { footballQueries } from "./queries.js";
import { footballRefusals } from "./refusals.js";
import { operationsViewSchema, worldViewSchema } from "./world/viewSchemas.js";
import { z } from "zod";

const reworded = {
  resealed: z.string().optional().describe("For `audit`, once a renaming has changed this"),
};

export const footballWorldContract = {
  collection: WORLDS,
  about:
    "A persistent manager world, where people found clubs, play in a league, and trade players with each other and with NPCs.",
  hostClaim: "operator",
  root: {
    id: "{worldId}",
    audience: "signed-in",
    about: "The world's name, clock and transfer window, and the choices for signing up.",
    schema: worldViewSchema,
  },
  views: {
    members: {
      id: "{uid}",
      audience: "hosts",
      about:
        "A user's club (`seat`) and `signupStatus`. A user who has no such document has yet to found a club.",
      schema: club.footballMemberSchema,
    },
    clubs: {
      id: "{clubId}",
      audience: "members",
      about: "A club's public face.",
      schema: club.clubViewSchema,
    },
    players: {
      id: "{playerId}",
      audience: "members",
      about: "The player index: everyone at a club, and every free agent.",
      schema: club.playerViewSchema,
      unindexed: ["attributes", "searchTerms", "contractSeasons"],
    },
    squads: {
      id: "{seat}",
      audience: "owner",
      about: "A club's players, with fitness and contracts. NPC clubs have one only with `showNpcSquads`.",
      schema: club.squadViewSchema,
      unindexed: ["players", "lineup"],
    },
    finances: {
      id: "{seat}",
      audience: "owner",
      about: "A club's cash, income and wages. NPC clubs have one only with `showNpcSquads`.",
      schema: club.financesViewSchema,
      unindexed: ["shop"],
    },
    offers: {
      id: "{offerId}_{seat}",
      audience: "owner",
      about: "An offer that a club made or received, open or ended. Each of the two clubs has its own copy.",
      schema: club.offerViewSchema.extend(reworded),
    },
    messages: {
      id: "{number}_{seat}",
      audience: "owner",
      about: "A club's messages, of this season and the last.",
      schema: club.messageViewSchema.extend(reworded),
    },
    inboxes: {
      id: "{seat}",
      audience: "owner",
      about: "How many of a person's messages are unread.",
      schema: club.inboxViewSchema,
    },
    ledger: {
      id: "{number}_{seat}",
      audience: "owner",
      about: "Every pound that a club has gained or spent.",
      schema: club.ledgerViewSchema.extend(reworded),
    },
    news: {
      id: "{number}_{clubId}",
      audience: "members",
      about: "Foundings, appointments, transfers and champions.",
      schema: club.newsViewSchema.extend(reworded),
    },
    transfers: {
      id: "{number}_{clubId}",
      audience: "members",
      about: "The transfer history.",
      schema: club.transferViewSchema.extend(reworded),
    },
    divisions: {
      id: "{number}",
      audience: "members",
      about: "A division's table and top scorers, and each club's next match.",
      schema: league.divisionViewSchema,
      unindexed: ["table", "topScorers"],
    },
    fixtures: {
      id: "{season}_{division}",
      audience: "members",
      about: "A division's matches in one season, with the scores so far.",
      schema: league.fixturesViewSchema.extend(reworded),
      unindexed: ["fixtures"],
    },
    results: {
      id: "{matchId}",
      audience: "members",
      about: "A match that has been played, with its report.",
      schema: league.resultViewSchema.extend(reworded),
      unindexed: ["report"],
    },
    honours: {
      id: "{season}_{division}",
      audience: "members",
      about: "The roll of honour: a finished season's champion, top scorer, final table and prizes.",
      schema: league.honoursViewSchema.extend(reworded),
      unindexed: ["table"],
    },
    rejoinCodes: {
      id: "{code}",
      audience: "hosts",
      about: "A rejoin code that has yet to be used.",
      schema: club.reservationSchema,
    },
    formerChairmen: {
      id: "{uid}",
      audience: "self",
      about: "Why a user lost their club. It matters only while they have no `members` document.",
      schema: club.formerChairmanSchema,
    },
    clubNames: {
      id: "{nameKey}",
      audience: "hosts",
      about: "Reserves a name, whatever its case, accents, spacing or punctuation.",
      schema: club.reservationSchema,
    },
    chairmen: {
      id: "{uid}",
      audience: "hosts",
      about: 'Reserves a chairman. An NPC club\'s is "@npc.{clubId}".',
      schema: club.reservationSchema,
    },
    operations: {
      id: "current",
      audience: "hosts",
      about: "The join code, the settings, and whatever needs an operator's attention.",
      schema: operationsViewSchema,
    },
  },
  actions: footballActions,
  refusals: footballRefusals,
  queries: footballQueries,
  serverQueries: [
    {
      collection: "state",
      group: true,
      where: [
        ["world", "==", "a world's id"],
        ["spot", ">=", 0],
      ],
    },
  ],
} as const satisfies Contract;
