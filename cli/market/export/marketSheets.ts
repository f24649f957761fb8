import { required } from "../../../functions/src/core/index.js";
import type { Purchase } from "../../../functions/src/market/documents.js";
import type { ParticipantView } from "../../../functions/src/market/experiment/documents.js";
import { inSeatOrder } from "../../../functions/src/market/file/results.js";
import type { MarketRecord } from "../../../functions/src/market/record.js";
import { settingsSchema, type Settings } from "../../../functions/src/market/settings.js";
import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, marketColumns, seatColumns, type RoundRow, type SeatRow } from "./columns.js";
import { consumerColumns, lineColumns, producerColumns, purchaseColumns } from "./roundColumns.js";

type MarketRow = { market: MarketRecord };
type NumberSetting = Exclude<keyof Settings, "treatment" | "priceRange">;

const { treatment, priceRange, ...numberSettings } = settingsSchema.shape;

const settingColumns: Column<MarketRow>[] = [
  column(
    "rules",
    `warrants or reputation. ${treatment.description}`,
    ({ market }) => market.root.settings.treatment,
  ),
  ...Object.entries(numberSettings).map(([name, { description }]) =>
    column<MarketRow>(name, description ?? "", ({ market }) => market.root.settings[name as NumberSetting]),
  ),
  column(
    "minPrice",
    "The start of priceRange; empty if the price is fixed",
    ({ market }) => market.root.settings.priceRange?.min ?? null,
  ),
  column(
    "maxPrice",
    "The end of priceRange; empty if the price is fixed",
    ({ market }) => market.root.settings.priceRange?.max ?? null,
  ),
];

function seatCount(
  name: string,
  about: string,
  test: (player: SeatRow["player"]) => boolean,
): Column<MarketRow> {
  return column(name, about, ({ market }) => market.monitor.players.filter(test).length);
}

const overviewColumns: Column<MarketRow>[] = [
  ...marketColumns,
  column(
    "group",
    "Its number in the experiment, in order of starting",
    ({ market }) => market.monitor.experiment?.group ?? null,
  ),
  column(
    "stage",
    "The open stage; Finished for a complete market",
    ({ market }) => market.root.openStage.name,
  ),
  column("round", "The open stage's round", ({ market }) => market.root.openStage.round),
  seatCount("producers", "Producers' seats", ({ role }) => role === "producer"),
  seatCount("consumers", "Consumers' seats", ({ role }) => role === "consumer"),
  seatCount("bots", "Seats played by bots", ({ bot }) => bot !== null),
  seatCount("dropouts", "Players who dropped out at any time", ({ droppedOut }) => droppedOut),
  column(
    "plannedRounds",
    "More than `rounds` if a host ended it early, which its players could see",
    ({ market }) => market.monitor.plannedRounds,
  ),
  ...settingColumns,
];

const playerColumns: Column<SeatRow>[] = [
  ...marketColumns,
  ...seatColumns("seat"),
  column("role", "producer or consumer", ({ player }) => player.role),
  column("bot", "The bot's strategy; empty for a person", ({ player }) => player.bot),
  column("presence", "At the end: present, left, timed-out, removed, or empty-seat", ({ player }) =>
    player.taken ? player.presence : "empty-seat",
  ),
  column(
    "droppedOut",
    "Whether they ever left, timed out twice running or were removed",
    ({ player }) => player.droppedOut,
  ),
  column("totalScore", "The sum of their rounds' scores", ({ player }) => player.totalScore),
];

function rowsOf(market: MarketRecord, people: readonly ParticipantView[]) {
  const here = people.filter((person) => person.market?.id === market.id);
  const seats = market.monitor.players.map((player): SeatRow => {
    const person = here.find((other) => other.market?.seat === player.seat);
    return { market, player, participant: person?.number ?? null };
  });
  const names = seats.map(({ player }) => player.seat);
  const withSeats = <Round extends { round: number; seat: string }>(
    rounds: readonly Round[],
  ): RoundRow<Round>[] =>
    inSeatOrder(rounds, names).map((round) => ({
      ...required(seats[names.indexOf(round.seat)], "seat"),
      round,
    }));

  const sellers = withSeats(market.producerRounds);
  const consumers = withSeats(market.consumerRounds);
  const sellerOf = new Map(
    sellers.map((seller) => [`${seller.round.round} ${seller.round.brandId}`, seller]),
  );
  const purchases = consumers.flatMap((buyer) =>
    buyer.round.purchases.map((purchase) => {
      const seller = required(sellerOf.get(`${buyer.round.round} ${purchase.brandId}`), "seller");
      return { ...buyer, purchase, seller };
    }),
  );
  const sales = new Map(sellers.map((seller) => [seller, [] as Purchase[]]));
  for (const { seller, purchase } of purchases) sales.get(seller)?.push(purchase);
  const producers = sellers.map((seller) => ({ ...seller, sales: sales.get(seller) ?? [] }));
  const lines = [...sellers, ...consumers].flatMap((row) =>
    row.round.ledger.map((line) => ({ ...row, line })),
  );
  return { seats, producers, consumers, purchases, lines };
}

/** The tidy tables of some markets. `people` are their experiment's participants, if they have one. */
export function marketSheets(markets: readonly MarketRecord[], people: readonly ParticipantView[]): Sheet[] {
  const rows = markets.map((market) => rowsOf(market, people));
  return [
    sheet(
      "markets",
      "A row for each market, with its settings",
      overviewColumns,
      markets.map((market) => ({ market })),
    ),
    sheet(
      "players",
      "A row for each seat of each market",
      playerColumns,
      rows.flatMap(({ seats }) => seats),
    ),
    sheet(
      "producer_rounds",
      "A row for each producer and round",
      producerColumns,
      rows.flatMap(({ producers }) => producers),
    ),
    sheet(
      "consumer_rounds",
      "A row for each consumer and round",
      consumerColumns,
      rows.flatMap(({ consumers }) => consumers),
    ),
    sheet(
      "purchases",
      "A row for each item sold",
      purchaseColumns,
      rows.flatMap(({ purchases }) => purchases),
    ),
    sheet(
      "ledger",
      "The lines that make up every balance and score",
      lineColumns,
      rows.flatMap(({ lines }) => lines),
    ),
  ];
}
