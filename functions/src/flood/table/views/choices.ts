import { z } from "zod";
import { sumOf } from "../../../core/index.js";
import { outlookOf, outlookSchema } from "../../dice/risk.js";
import { marketValueOf } from "../../dice/value.js";
import { houseAt, openRound, playerAt, type Board } from "../../round/board.js";
import { spentOn, type Account } from "../../round/ledger.js";
import { canAfford, financingOf, isEmpty, sell } from "../../round/market.js";
import { measurePrice, measuresProtecting } from "../../round/measures.js";
import { chargesIn, homeOf, instalmentOf } from "../../round/residence.js";
import { welfareTypeOf } from "../../scenario/lookUp.js";
import { hasEntered, isOnOffer } from "../entries.js";
import { isBefore, type Seat, type Table } from "../state.js";

const houseOfferSchema = z.object({
  house: z.string(),
  price: z.number().describe("Its market value"),
  loan: z.number(),
  downPayment: z.number(),
  satisfaction: z.number().describe("Its rating less the one that this player prefers"),
  affordable: z.boolean(),
  risk: outlookSchema.nullable().describe("Of the house alone, if the scenario shows risk to players"),
  instalment: z.number().describe("Paid each round, from this one"),
  tax: z.number().describe("This round's, with the news, if nobody else moves in or out"),
  bonus: z.number().describe("This round's satisfaction from the news, for living or moving there"),
  moneyLeft: z.number().describe("After the down payment, the instalment and the tax"),
});

const saleOfferSchema = z.object({
  house: z.string(),
  price: z.number().describe("Its market value"),
  mortgageLeft: z.number(),
  proceeds: z.number().describe("The price less the mortgage left"),
  movePenalty: z.number().describe("The satisfaction that selling costs"),
  houseOffers: z
    .array(houseOfferSchema)
    .describe("The other houses on the market, as offered after this sale"),
});

const measureOfferSchema = z.object({
  type: z.string(),
  name: z.string(),
  price: z.number(),
  status: z.enum(["available", "inBasket", "active"]).describe("An active one cannot be bought"),
});

export const choicesSchema = z.object({
  may: z
    .array(z.enum(["sell", "stay", "buy", "buyMeasures", "answer", "ready"]))
    .describe("The actions that are in turn for this player now"),
  salePrice: z.number().nullable().describe("The market value of the house, while it can be sold"),
  saleOffer: saleOfferSchema.nullable().describe("What selling would mean, while the house can be sold"),
  houseOffers: z
    .array(houseOfferSchema)
    .describe(
      "The houses on the market, for a player without one. For one who began the round so, every empty one",
    ),
  measureOffers: z.array(measureOfferSchema).describe("For a player with a house, in the measures step"),
  measureBudget: z.number().describe("What the whole basket may cost"),
});
export type Choices = z.infer<typeof choicesSchema>;

/** What is the same in every buyer's offer of a house. */
interface Listing extends Pick<z.infer<typeof houseOfferSchema>, "house" | "price" | "risk"> {
  readonly rating: number;
  readonly community: string;
}

function listingsOn(board: Board): Listing[] {
  const { scenario } = board;
  const empty = scenario.houses.filter(({ code }) => isEmpty(board, code));
  return empty.map(({ code, rating, community }) => ({
    house: code,
    rating,
    community,
    price: marketValueOf(scenario, houseAt(board, code)),
    risk: scenario.parameters.showRiskToPlayers ? outlookOf(board, code) : null,
  }));
}

function houseOffers(
  table: Table,
  board: Board,
  listings: readonly Listing[],
  buyer: Account,
): Choices["houseOffers"] {
  const { scenario } = board;
  const { preferredHouseRating } = welfareTypeOf(scenario, buyer.welfareType);
  const cameFrom = homeOf(
    scenario,
    table.round.opening.players.find(({ seat }) => seat === buyer.seat),
  );
  const homes = board.players.flatMap((other) => (other.seat === buyer.seat ? [] : homeOf(scenario, other)));
  const charges = new Map(
    scenario.communities.map(({ id }) => [
      id,
      chargesIn(board, id, homes.filter((home) => home === id).length + 1, cameFrom),
    ]),
  );
  return listings.map(({ house, price, rating, community, risk }) => {
    const { loan, downPayment } = financingOf(scenario, buyer, price);
    const instalment = instalmentOf(scenario, loan);
    const tax = sumOf(charges.get(community) ?? [], ({ money = 0 }) => -money);
    return {
      house,
      price,
      loan,
      downPayment,
      satisfaction: rating - preferredHouseRating,
      affordable: canAfford(buyer, downPayment),
      risk,
      instalment,
      tax,
      bonus: sumOf(charges.get(community) ?? [], ({ satisfaction = 0 }) => satisfaction),
      moneyLeft: buyer.money - downPayment - instalment - tax,
    };
  });
}

/** Tried on the round's opening, since a sale comes before everything else in a round. */
function saleOffer(
  table: Table,
  board: Board,
  listings: readonly Listing[],
  seat: string,
  house: string,
): Choices["saleOffer"] {
  const price = marketValueOf(board.scenario, houseAt(board, house));
  const opened = openRound(table.scenario, table.round);
  const sold = sell(opened, { seat, price });
  if (!sold.ok) return null;
  const [owner, seller] = [playerAt(opened, seat), playerAt(sold.value, seat)];
  return {
    house,
    price,
    mortgageLeft: owner.mortgageLeft,
    proceeds: seller.money - owner.money,
    movePenalty: owner.satisfaction - seller.satisfaction,
    houseOffers: houseOffers(table, board, listings, seller),
  };
}

function measureOffers(board: Board, buyer: Account, house: string): Choices["measureOffers"] {
  const active = measuresProtecting(board, house).map(({ type }) => type);
  const basket = buyer.lines.filter(({ kind }) => kind === "measure").map(({ subject }) => subject);
  return board.scenario.measureTypes.map((type) => ({
    type: type.id,
    name: type.name,
    price: measurePrice(board.scenario, type, house, buyer),
    status: basket.includes(type.id) ? "inBasket" : active.includes(type.id) ? "active" : "available",
  }));
}

function canSell(table: Table, seat: Seat, player: Account): boolean {
  return player.house !== null && !hasEntered(table, seat, "purchase");
}

function actionsInTurn(table: Table, seat: Seat, player: Account): Choices["may"] {
  if (table.ended) return [];
  const hasHouse = player.house !== null;
  // A latecomer may ask for a house until the dice. After them, its bill would come with it.
  if (!hasHouse && !table.round.dice && !isBefore(table.step, "buying"))
    return table.step === "survey" ? ["buy", "answer"] : ["buy"];
  switch (table.step) {
    case "selling":
      return canSell(table, seat, player) ? ["sell", "stay"] : [];
    case "measures":
      return hasHouse ? ["buyMeasures"] : [];
    case "survey":
      return ["answer"];
    case "buying":
    case "dice":
      return [];
    default:
      return seat.readyFor.includes(table.step) ? [] : ["ready"];
  }
}

/** What each player can choose from, on the board before the dice. The market is listed once, if anyone may buy. */
export function choicesOn(table: Table, board: Board): (seat: Seat) => Choices {
  let listings: Listing[] | undefined;
  return (seat) => {
    const market = (): Listing[] =>
      (listings ??= listingsOn(board)).filter(({ house }) => isOnOffer(table, board, seat, house));
    const player = playerAt(board, seat.seat);
    const { house } = player;
    const may = actionsInTurn(table, seat, player);
    const sale = house && may.includes("sell") ? saleOffer(table, board, market(), seat.seat, house) : null;
    return {
      may,
      salePrice: sale?.price ?? null,
      saleOffer: sale,
      houseOffers: may.includes("buy") ? houseOffers(table, board, market(), player) : [],
      measureOffers: house && may.includes("buyMeasures") ? measureOffers(board, player, house) : [],
      measureBudget: Math.max(player.money + spentOn(player, "measure"), 0),
    };
  };
}
