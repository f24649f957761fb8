import { formatAmount, ok, randomFor, type Result } from "../../core/index.js";
import { limitReached, refuse } from "../refusals.js";
import type { MoveOf } from "../actions.js";
import type { Club } from "../club/club.js";
import { type Posting, post } from "../club/events.js";
import { whyNotAsShown, whyCannotPay } from "../club/finances.js";
import { type Investment, shopOf } from "../club/shop.js";
import { NO_LEAGUE } from "../club/team.js";
import { personName } from "../names/personName.js";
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
