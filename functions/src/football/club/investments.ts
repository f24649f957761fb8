// What cash buys besides players, in a world with a league.
import { formatAmount, ok, randomFor, type Result } from "../../core/index.js";
import type { MoveOf } from "../actions.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { personName } from "../names/personName.js";
import { HIGHEST_RATING, toRating } from "../players/rating.js";
import { limitReached, refuse } from "../refusals.js";
import { foundingSeats } from "../staff/stadium.js";
import { USUAL_SCOUTS } from "../staff/staff.js";
import type { Club } from "./club.js";
import { post, type EventOf, type Posting } from "./events.js";
import { book, whyCannotPay, whyNotAsShown } from "./finances.js";
import { leagueOf, NO_LEAGUE } from "./team.js";
import type { Shop } from "./views/schemas.js";

const COACH_STEP = 5;
const HIRED_ABILITY = 65;
const POINTS_TO_DOUBLE = 8;
const PER_SCOUT = 1.5;

const inThousands = (pounds: number): number => Math.ceil(pounds / 1000) * 1000;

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

type Investment = EventOf<"coachHired" | "scoutHired" | "seatsBuilt">;
type InvestingMove = MoveOf<"hireCoach" | "hireScout" | "buildSeats">;

function investmentFor(club: Club, move: InvestingMove): Result<Investment> {
  const { coaches, scout, seats } = shopOf(club);
  const name = personName(randomFor(club.seed, "hiring", club.id, club.papersFiled), club.nation);
  switch (move.type) {
    case "hireCoach": {
      const { level, focus } = move.payload;
      const found = coaches.find((coach) => coach.level === level && coach.focus === focus);
      if (found)
        return ok({
          type: "coachHired",
          coach: { name, level, focus, ability: found.ability },
          price: found.price,
        });
      return refuse("limit-reached", `There is no better ${level} ${focus} coach to be had.`, {
        limit: "coach",
      });
    }
    case "hireScout":
      if (scout)
        return ok({ type: "scoutHired", scout: { name, ability: scout.ability }, price: scout.price });
      return limitReached("scouts", (most) => `A club can have ${most} scouts.`);
    case "buildSeats": {
      const [wanted, most] = [move.payload.seats, seats?.most ?? 0];
      if (seats && wanted <= most)
        return ok({ type: "seatsBuilt", seats: wanted, price: wanted * seats.price });
      return refuse("limit-reached", `The ground has room for ${formatAmount(most)} more seats.`, {
        limit: "seats",
        most,
      });
    }
  }
}

export function invest(club: Club, move: InvestingMove): Result<Posting[]> {
  if (!club.settings.league) return NO_LEAGUE;
  const investment = investmentFor(club, move);
  if (!investment.ok) return investment;
  const { price } = investment.value;
  return (
    whyNotAsShown(move.payload.price, price) ??
    whyCannotPay(club, price) ??
    ok([post(club, investment.value)])
  );
}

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
