import { z } from "zod";
import { memberSchema } from "../../../core/index.js";
import { gameDateSchema } from "../../clock/calendar.js";
import { namedAttributesSchema, playerSchema } from "../../players/player.js";
import { managerSchema } from "../../staff/clubManager.js";
import { stadiumSchema } from "../../staff/stadium.js";
import { coachSchema, scoutSchema } from "../../staff/staff.js";
import { offerEndingSchema, offerSchema } from "../../transfers/offer.js";
import { kitSchema } from "../kit.js";
import {
  ledgerEntrySchema,
  ledgerLineSchema,
  messageSchema,
  storySchema,
  transferSchema,
} from "../paperwork.js";

const seat = z.string().describe("The club's id");
const dated = { date: gameDateSchema, tick: z.int().describe("Order by this") };
const numbered = {
  seat,
  number: z.int().describe("Rises within a club; order by this"),
  date: gameDateSchema,
};

export const signupStatusSchema = z
  .enum(["foundClub", "managerSetup", "complete"])
  .describe("The screen that a user should see next");

export const footballMemberSchema = memberSchema.extend({
  role: z.enum(["host", "chairman"]).describe('"host" is an operator of this world'),
  signupStatus: signupStatusSchema,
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
});
export type ClubView = z.infer<typeof clubViewSchema>;

export const profileSchema = playerSchema.omit({ potential: true }).extend({
  scoutedPotential: z.int().describe("The scouts' estimate; the true figure is secret"),
  attributes: namedAttributesSchema,
  value: z.int().describe("Pounds, by the scouted potential"),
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
    }),
  ),
});
export type SquadView = z.infer<typeof squadViewSchema>;

export const financesViewSchema = z.object({
  seat,
  cash: z.int(),
  openBids: z.int().describe("Pounds that the club has bid, in all"),
  weekly: z.array(ledgerLineSchema).describe("What the next week will book"),
  signingsThisSeason: z.int(),
});
export type FinancesView = z.infer<typeof financesViewSchema>;

export const offerViewSchema = offerSchema.omit({ lastWeek: true }).extend({
  seat,
  direction: z.enum(["incoming", "outgoing"]).describe("Accept or reject the one; withdraw the other"),
  status: z.enum(["open", ...offerEndingSchema.options]),
  reason: z.string().nullable().describe("How it ended, in words"),
  amountText: z.string().describe('Such as "£1.3m"'),
  openUntil: gameDateSchema.describe("The last week in which it can be accepted"),
  closedTick: z.int().nullable().describe("Order ended offers by this"),
});
export type OfferView = z.infer<typeof offerViewSchema>;

export const messageViewSchema = messageSchema.extend(numbered);
export const ledgerViewSchema = ledgerEntrySchema.extend(numbered);
export const newsViewSchema = storySchema.extend(dated);
export const transferViewSchema = transferSchema.extend({
  ...dated,
  feeText: z.string(),
  clubIds: z.array(z.string()),
});
export const reservationSchema = z.object({ clubId: z.string() });
