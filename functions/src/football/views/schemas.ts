import { z } from "zod";
import { memberSchema, refusalSchema } from "../../core/index.js";
import { gameDateSchema } from "../clock/calendar.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { strengthsSchema, tacticsSchema, teamSheetSchema } from "../match/index.js";
import { namedAttributesSchema, playerSchema } from "../players/player.js";
import { managerSchema } from "../staff/clubManager.js";
import { stadiumSchema } from "../staff/stadium.js";
import { coachSchema, scoutSchema } from "../staff/staff.js";
import { offerAnswerSchema, offerSchema } from "../club/offer.js";
import { renewalSchema } from "../club/contracts.js";
import { kitSchema } from "../club/kit.js";
import {
  ledgerEntrySchema,
  ledgerLineSchema,
  messageSchema,
  storySchema,
  transferSchema,
} from "../club/paperwork.js";
import { seasonTallySchema } from "../club/squadPlayer.js";
import { shopSchema } from "../club/shop.js";
import { trainingSchema } from "../club/club.js";
import { absenceSchema } from "../club/team.js";

const seat = z.string().describe("The club's id");
const dated = { date: gameDateSchema, tick: z.int().describe("Order by this") };
const numbered = {
  seat,
  number: z.int().describe("Rises within a club; order by this"),
  date: gameDateSchema,
};

const searchTerms = z
  .array(z.string())
  .describe("The first 2 to 8 letters of each word of the name, in lower case and without accents");

export const signupStatusSchema = z
  .enum(["foundClub", "managerSetup", "complete"])
  .describe("The screen that a user should see next");

export const footballMemberSchema = memberSchema.extend({
  role: z.enum(["host", "chairman"]).describe('"host" is an operator of this world'),
  signupStatus: signupStatusSchema,
  awaySince: gameDateSchema
    .optional()
    .describe("The week of a chairman's last move, while a caretaker stands in"),
});

export const clubViewSchema = z.object({
  name: z.string(),
  nation: z.string(),
  kit: kitSchema,
  npc: z.boolean(),
  founded: gameDateSchema,
  manager: managerSchema.nullable().describe("Null until the chairman has sent `appointManager`"),
  rating: z.number().describe("The mean overall of the best eleven, to one decimal"),
  squadSize: z.int(),
  stadium: stadiumSchema,
  coaches: z.array(coachSchema),
  scouts: z.array(scoutSchema),
  scoutingCapacity: z.int(),
  searchTerms,
  division: z
    .int()
    .nullable()
    .optional()
    .describe("In a world with a league; null until the club has a place"),
});
export type ClubView = z.infer<typeof clubViewSchema>;

export const profileSchema = playerSchema.omit({ potential: true }).extend({
  scoutedPotential: z.int().describe("The scouts' estimate; the true figure is secret"),
  attributes: namedAttributesSchema,
  value: z.int().describe("Pounds, by the scouted potential"),
  ...absenceSchema.shape,
  auction: z
    .object({ reserve: z.int(), closes: gameDateSchema.describe("The highest bid wins as this week opens") })
    .nullable(),
});

export const listingSchema = profileSchema.extend({
  clubId: z.string().nullable().describe("Null for a free agent"),
  clubName: z.string().nullable(),
  holderId: z.string().describe("His club, or a free agent's last one"),
  freeAgent: z.boolean(),
  listed: z.boolean().describe("His club wants to sell"),
  justSigned: z.boolean().describe("He was signed in this window, and cannot be bid for"),
  salary: z.int().describe("The going weekly salary; he asks more of a club weaker than he is"),
  grade: z.int().describe("Overall divided by 5, rounded down"),
  spot: z.int().describe("Random and fixed: order by it for a fair sample"),
});
export type Listing = z.infer<typeof listingSchema>;

export const playerViewSchema = listingSchema.extend({
  searchTerms,
  contractSeasons: z.int().describe("The length of the contract that a new club would give him"),
  callWeek: z.int().optional().describe("In an auction: when the server next looks at it"),
});

export const squadViewSchema = z.object({
  seat,
  rating: z.number(),
  players: z.array(
    profileSchema.extend({
      fitness: z.int(),
      salary: z.int().describe("Pounds a week"),
      seasonsLeft: z.int().describe("Of his contract, this season included"),
      listed: z.boolean(),
      justSigned: z.boolean(),
      renewalSalary: z.int().nullable().describe("What `renew` would pay him; null while it is too early"),
      releaseCost: z.int().describe("What `release` would cost"),
      cannotRelease: refusalSchema.nullable().describe("What `release` would be refused with"),
      endsThisSeason: z.boolean().describe("He leaves when the season ends, unless he is renewed"),
      renewal: renewalSchema.nullable(),
      cannotSell: refusalSchema.nullable().describe("Why the club could not do without him"),
      usualReserve: z.int().describe("What `listPlayer` asks if it names no reserve"),
      resaleCap: z
        .object({ fee: z.int(), until: gameDateSchema })
        .nullable()
        .describe("The most that NPC clubs offer for him"),
      season: seasonTallySchema.describe("In this season's league matches"),
    }),
  ),
  training: trainingSchema.nullable().describe("The choice for this week, if one has been made"),
  lineup: z
    .object({ tactics: tacticsSchema, sheet: teamSheetSchema, strengths: strengthsSchema })
    .optional()
    .describe("In a world with a league: the side for the next match, at today's fitness"),
});
export type SquadView = z.infer<typeof squadViewSchema>;

export const financesViewSchema = z.object({
  seat,
  cash: z.int(),
  openBids: z.int().describe("Pounds that the club has bid, in all"),
  weekly: z.array(ledgerLineSchema).describe("What the next week will book"),
  gate: ledgerLineSchema.optional().describe("In a world with a league: what a home match would bring now"),
  following: z.number().describe("On the scale of team ratings. Sponsors, crowds and youth intake go by it"),
  giftRoom: z.int().nullable().describe("What it may still gain from deals with people this season"),
  signingsThisSeason: z.int(),
  inDebt: z.boolean(),
  weeksToAdministration: z.int().nullable().describe("While in debt; 0 once the administrators are in"),
  weeksOfCash: z.int().nullable().describe("How long the cash lasts; null while income covers the wages"),
  cannotBid: refusalSchema.nullable().describe("What any bid would be refused with"),
  shop: shopSchema.optional().describe("In a world with a league"),
});
export type FinancesView = z.infer<typeof financesViewSchema>;

export const offerViewSchema = offerSchema.omit({ lastWeek: true, highestFee: true }).extend({
  seat,
  direction: z.enum(["incoming", "outgoing"]).describe("Accept or reject the one; withdraw the other"),
  ...offerAnswerSchema.shape,
  awaiting: z.enum(["seller", "buyer"]).nullable().describe("Whose turn it is; null once it has ended"),
  obstacle: refusalSchema.optional().describe("What stands in its way on this club's side"),
  counterRange: z.object({ lowest: z.int(), highest: z.int().nullable() }).describe("What `counter` may ask"),
  amountText: z.string().describe('Such as "£1.3m"'),
  openUntil: gameDateSchema.describe("The last week in which it can be accepted"),
  closedTick: z.int().nullable().describe("Order ended offers by this"),
});
export type OfferView = z.infer<typeof offerViewSchema>;

export const messageViewSchema = messageSchema.extend(numbered);
export const ledgerViewSchema = ledgerEntrySchema.extend(numbered);
export const newsViewSchema = storySchema.extend({
  ...dated,
  order: z.number().optional().describe("Sort the stories of one tick by this, and then by `number`"),
  number: z.int().optional(),
});
export const transferViewSchema = transferSchema.extend({
  ...dated,
  feeText: z.string(),
  clubIds: z.array(z.string()),
});
export const inboxViewSchema = z.object({
  seat,
  unread: z.int().describe(`Messages after \`readUpTo\`, counted up to ${FOOTBALL_LIMITS.unreadCounted}`),
  readUpTo: z.int(),
});
export const formerChairmanSchema = z.object({
  clubId: z.string(),
  clubName: z.string(),
  reason: z.enum(["handed-over", "moved"]).describe("To an NPC, or by a rejoin code to another account"),
});
export type FormerChairman = z.infer<typeof formerChairmanSchema>;
export const reservationSchema = z.object({ clubId: z.string() });
