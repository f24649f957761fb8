import { z } from "zod";
import { outlookOf, outlookSchema } from "../../dice/risk.js";
import { marketValueOf } from "../../dice/value.js";
import { houseAt, playerAt, type Board } from "../../round/board.js";
import { spentOn, type Account } from "../../round/ledger.js";
import { canAfford, financingOf, isOnMarket } from "../../round/market.js";
import { measurePrice, measuresProtecting } from "../../round/measures.js";
import { welfareTypeOf } from "../../scenario/lookUp.js";
import { hasEntered } from "../entries.js";
import type { Seat, Table } from "../state.js";
import { isBefore } from "../steps.js";

const houseOfferSchema = z.object({
  house: z.string(),
  price: z.number().describe("Its market value"),
  loan: z.number(),
  downPayment: z.number(),
  satisfaction: z.number().describe("Its rating less the one that this player prefers"),
  affordable: z.boolean(),
  risk: outlookSchema.nullable().describe("Of the house alone, if the scenario shows risk to players"),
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
  houseOffers: z.array(houseOfferSchema).describe("The houses on the market, for a player without one"),
  measureOffers: z.array(measureOfferSchema).describe("For a player with a house, in the measures step"),
  measureBudget: z.number().describe("What the whole basket may cost"),
});
export type Choices = z.infer<typeof choicesSchema>;

/** What is the same in every buyer's offer of a house. */
interface Listing extends Pick<z.infer<typeof houseOfferSchema>, "house" | "price" | "risk"> {
  readonly rating: number;
}

function listingsOn(board: Board): Listing[] {
  const { scenario } = board;
  const onMarket = scenario.houses.filter(({ code }) => isOnMarket(board, code));
  return onMarket.map(({ code, rating }) => ({
    house: code,
    rating,
    price: marketValueOf(scenario, houseAt(board, code)),
    risk: scenario.parameters.showRiskToPlayers ? outlookOf(board, code) : null,
  }));
}

function houseOffers(
  { scenario }: Board,
  listings: readonly Listing[],
  buyer: Account,
): Choices["houseOffers"] {
  const { preferredHouseRating } = welfareTypeOf(scenario, buyer.welfareType);
  return listings.map(({ house, price, rating, risk }) => {
    const { loan, downPayment } = financingOf(scenario, buyer, price);
    const satisfaction = rating - preferredHouseRating;
    return { house, price, loan, downPayment, satisfaction, affordable: canAfford(buyer, downPayment), risk };
  });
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
  // A latecomer may ask for a house in any later step; the facilitator sees the request as late.
  if (!hasHouse && !isBefore(table.step, "buying"))
    return table.step === "survey" ? ["buy", "answer"] : ["buy"];
  switch (table.step) {
    case "selling":
      return canSell(table, seat, player) ? ["sell", "stay"] : [];
    case "measures":
      return ["buyMeasures"];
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
    const player = playerAt(board, seat.seat);
    const { house } = player;
    const may = actionsInTurn(table, seat, player);
    return {
      may,
      salePrice: house && may.includes("sell") ? marketValueOf(board.scenario, houseAt(board, house)) : null,
      houseOffers: may.includes("buy") ? houseOffers(board, (listings ??= listingsOn(board)), player) : [],
      measureOffers: house && may.includes("buyMeasures") ? measureOffers(board, player, house) : [],
      measureBudget: Math.max(player.money + spentOn(player, "measure"), 0),
    };
  };
}
