import type { Contract } from "../core/index.js";
import { footballActions } from "./actions.js";
import * as club from "./club/views/schemas.js";
import { WORLDS } from "./paths.js";
import { footballQueries } from "./queries.js";
import { footballRefusals } from "./refusals.js";
import { operationsViewSchema, worldViewSchema } from "./world/viewSchemas.js";

export const footballWorldContract = {
  collection: WORLDS,
  about:
    "A persistent manager world, where people found clubs and trade players with each other and with NPCs.",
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
      schema: club.listingSchema,
      unindexed: ["attributes"],
    },
    squads: {
      id: "{seat}",
      audience: "owner",
      about: "A club's players, with fitness and contracts. NPC clubs have one only with `showNpcSquads`.",
      schema: club.squadViewSchema,
      unindexed: ["players"],
    },
    finances: {
      id: "{seat}",
      audience: "owner",
      about: "A club's cash, income and wages. NPC clubs have one only with `showNpcSquads`.",
      schema: club.financesViewSchema,
    },
    offers: {
      id: "{offerId}_{seat}",
      audience: "owner",
      about: "An offer that a club made or received, open or ended. Each of the two clubs has its own copy.",
      schema: club.offerViewSchema,
    },
    messages: {
      id: "{number}_{seat}",
      audience: "owner",
      about: "A club's inbox.",
      schema: club.messageViewSchema,
    },
    ledger: {
      id: "{number}_{seat}",
      audience: "owner",
      about: "Every pound that a club has gained or spent.",
      schema: club.ledgerViewSchema,
    },
    news: {
      id: "{number}_{clubId}",
      audience: "members",
      about: "Foundings, appointments and transfers.",
      schema: club.newsViewSchema,
    },
    transfers: {
      id: "{number}_{clubId}",
      audience: "members",
      about: "The transfer history.",
      schema: club.transferViewSchema,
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
