// What cash buys besides players, in a world with a league.
import { formatAmount } from "../../core/index.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { HIGHEST_RATING, toRating } from "../players/rating.js";
import { USUAL_SCOUTS } from "../players/usualStaff.js";
import { foundingSeats } from "../staff/stadium.js";
import { coachSchema } from "../staff/staff.js";
import type { Club } from "./club.js";
import { type EventOf } from "./events.js";
import { book } from "./finances.js";
import { leagueOf } from "./team.js";
import { z } from "zod";

const COACH_STEP = 5;
const HIRED_ABILITY = 65;
const POINTS_TO_DOUBLE = 8;
const PER_SCOUT = 1.5;

const inThousands = (pounds: number): number => Math.ceil(pounds / 1000) * 1000;

export const shopSchema = z.object({
  coaches: z
    .array(coachSchema.omit({ name: true }).extend({ price: z.int() }))
    .describe("For each post that can still be bettered, the coach whom `hireCoach` would bring"),
  scout: z.object({ ability: z.int(), price: z.int() }).nullable().describe("Null at the limit on scouts"),
  seats: z
    .object({ price: z.int().describe("Of one seat"), most: z.int().describe("That can still be built") })
    .nullable(),
});
export type Shop = z.infer<typeof shopSchema>;

export function shopOf(club: Club): Shop {
  const { coachPrice, scoutPrice, seatPrice } = leagueOf(club);
  const coaches = club.coaches
    .filter(({ ability }) => ability < HIGHEST_RATING)
    .map(({ level, focus, ability: present }) => {
      const ability = toRating(present + COACH_STEP);
      return {
        level,
        focus,
        ability,
        price: inThousands(coachPrice * 2 ** ((ability - HIRED_ABILITY) / POINTS_TO_DOUBLE)),
      };
    });
  const scouts = club.scouts.length;
  const price = inThousands(scoutPrice * PER_SCOUT ** (scouts - USUAL_SCOUTS));
  const most =
    foundingSeats(club, club.settings.players) * FOOTBALL_LIMITS.stadiumGrowth - club.stadium.capacity;
  return {
    coaches,
    scout: scouts < FOOTBALL_LIMITS.scouts ? { ability: HIRED_ABILITY, price } : null,
    seats: most > 0 ? { price: seatPrice, most } : null,
  };
}

export type Investment = EventOf<"coachHired" | "scoutHired" | "seatsBuilt">;

export function withInvestment(club: Club, investment: Investment): Club {
  const amount = -investment.price;
  switch (investment.type) {
    case "coachHired": {
      const { name, level, focus } = investment.coach;
      const coaches = club.coaches.map((old) =>
        old.level === level && old.focus === focus ? investment.coach : old,
      );
      return book({ ...club, coaches }, { kind: "staff", about: `${name}, ${level} ${focus} coach`, amount });
    }
    case "scoutHired": {
      const { scout } = investment;
      return book(
        { ...club, scouts: [...club.scouts, scout] },
        { kind: "staff", about: `${scout.name}, scout`, amount },
      );
    }
    case "seatsBuilt": {
      const stadium = { ...club.stadium, capacity: club.stadium.capacity + investment.seats };
      return book(
        { ...club, stadium },
        { kind: "stadium", about: `${formatAmount(investment.seats)} new seats`, amount },
      );
    }
  }
}
