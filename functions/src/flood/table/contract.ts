import type { Contract } from "../../core/index.js";
import { tableRefusals } from "../refusals.js";
import { scenarioSchema } from "../scenario/schema.js";
import { tableActions } from "./actions.js";
import { journalPageSchema } from "./journal.js";
import { claimSchema } from "./state.js";
import { deskSchema, formerMemberSchema, tableMemberSchema } from "./views/desk.js";
import { groupRoundSchema, houseRoundSchema } from "./views/floodReport.js";
import { groupSchema, releasedScenarioSchema } from "./views/group.js";
import { houseGroupSchema, houseRiskSchema } from "./views/houseGroup.js";
import { playerRoundSchema } from "./views/playerRound.js";

const SCENARIO_LISTS = [
  "parameters",
  "communities",
  "measureTypes",
  "welfareTypes",
  "news",
  "questions",
  "movingReasons",
  "houseNames",
];

/** One commit can write 200 houses, and each indexed field adds about 600 bytes to each. */
const allBut = ({ shape }: { shape: object }, ...indexed: string[]): string[] =>
  Object.keys(shape).filter((field) => !indexed.includes(field));

export const floodGroupContract = {
  collection: "floodGroups",
  about: "One table of the flood game. Its facilitators are its hosts.",
  root: {
    id: "{groupId}",
    audience: "members",
    about: "Where the table is, and who is ready.",
    schema: groupSchema,
  },
  views: {
    members: {
      id: "{uid}",
      audience: "owner",
      about: "A user's role and seat at this table.",
      schema: tableMemberSchema,
    },
    formerMembers: {
      id: "{uid}",
      audience: "self",
      about: "Tells a phone that can no longer read the table what became of its seat.",
      schema: formerMemberSchema,
    },
    claims: {
      id: "{uid}",
      audience: "self",
      about: "A phone's claim to a seat, until the facilitator confirms it.",
      schema: claimSchema.pick({ mark: true, status: true }),
    },
    scenario: {
      id: "current",
      audience: "members",
      about:
        "The table's scenario, with only the news that has been released. Its houses are in houseGroups.",
      schema: releasedScenarioSchema,
      unindexed: SCENARIO_LISTS,
    },
    wholeScenario: {
      id: "current",
      audience: "hosts",
      about: "The table's scenario with its houses, and with the news that is still to come.",
      schema: scenarioSchema,
      unindexed: [...SCENARIO_LISTS, "houses"],
    },
    groupRounds: {
      id: "{round}",
      audience: "members",
      about:
        "A round's dice and flood report. The facilitator rolls by writing pluvialFloodIntensity and fluvialFloodIntensity together, and corrects them the same way while the round is open. After a refusal the accepted dice are back and `refusal` says why.",
      schema: groupRoundSchema,
      hostWrites: { fields: ["pluvialFloodIntensity", "fluvialFloodIntensity"], ids: "[0-9]{1,2}" },
      unindexed: ["report"],
    },
    houseGroups: {
      id: "{code}",
      audience: "members",
      about: "Each house of the scenario as it is now.",
      schema: houseGroupSchema,
      unindexed: allBut(houseGroupSchema, "code", "community", "status", "owner", "marketValue"),
    },
    playerRounds: {
      id: "{round}_{seat}",
      audience: "owner",
      about: "One player's round: balances and their lines, the explained bill, and what can be done now.",
      schema: playerRoundSchema,
      unindexed: [
        "lines",
        "explanation",
        "explanationText",
        "risk",
        "houseOffers",
        "measureOffers",
        "saleOffer",
        "personalMeasures",
        "answers",
        "requests",
        "missed",
      ],
    },
    desk: {
      id: "current",
      audience: "hosts",
      about: "What the facilitator works from: codes, seats, and the requests that wait for a decision.",
      schema: deskSchema,
      unindexed: ["seats", "requests", "journal"],
    },
    journal: {
      id: "{page}",
      audience: "hosts",
      about: "Every action and roll that counted, 20 to a page. The latest are in the desk.",
      schema: journalPageSchema,
      unindexed: ["entries"],
    },
    houseRounds: {
      id: "{round}",
      audience: "hosts",
      about: "The damage table: every house after a round's roll.",
      schema: houseRoundSchema,
      unindexed: ["houses"],
    },
    houseRisks: {
      id: "{round}_{code}",
      audience: "hosts",
      about: "The exact risk of a released house in a round, with the measures it had before the dice.",
      schema: houseRiskSchema,
      unindexed: allBut(houseRiskSchema, "round", "code", "owner", "floodChance"),
    },
  },
  actions: tableActions,
  refusals: tableRefusals,
  queries: [
    { collection: "houseGroups", where: [["status", "in", ["onMarket", "owned", "offMarket"]]] },
    { collection: "playerRounds", where: [["seat", "==", "p1"]] },
    { collection: "playerRounds", where: [["round", "==", 1]] },
    { collection: "houseRisks", where: [["round", "==", 1]] },
  ],
} as const satisfies Contract;
