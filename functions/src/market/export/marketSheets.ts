import { required, sheet, type Column, type Sheet } from "../../core/index.js";
import type { Purchase } from "../documents.js";
import type { ParticipantView } from "../experiment/documents.js";
import { isErased } from "../experiment/participant.js";
import { inSeatOrder } from "../file/results.js";
import type { MarketRecord, Rounds } from "../record.js";
import { settingsSchema, type Settings } from "../settings.js";
import { TIMED_STAGES } from "../stage.js";
import { column, marketColumns, seatColumns, type RoundRow, type SeatRow } from "./columns.js";
import { consumerColumns, lineColumns, producerColumns, purchaseColumns } from "./roundColumns.js";

type MarketRow = { market: MarketRecord };

const { treatment, priceRange, practiceRounds, secondsByStage, warrantedRatingsCount, ...numberSettings } =
  settingsSchema.shape;
type NumberSetting = keyof typeof numberSettings;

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

/** The columns of the optional settings that any of these markets has. */
function optionColumns(markets: readonly MarketRecord[]): Column<MarketRow>[] {
  const option = (name: keyof Settings, ...columns: Column<MarketRow>[]) =>
    markets.some(({ root }) => root.settings[name] !== undefined) ? columns : [];
  const stageColumns = TIMED_STAGES.map((stage) =>
    column<MarketRow>(
      `seconds${stage}`,
      `The longest that ${stage} lasts`,
      ({ market: { root } }) => root.settings.secondsByStage?.[stage] ?? root.settings.stageSeconds,
    ),
  );
  return [
    ...option(
      "practiceRounds",
      column(
        "practiceRounds",
        practiceRounds.description ?? "",
        ({ market }) => market.root.settings.practiceRounds ?? 0,
      ),
    ),
    ...option("secondsByStage", ...stageColumns),
    ...option(
      "warrantedRatingsCount",
      column(
        "warrantedRatingsCount",
        warrantedRatingsCount.description ?? "",
        ({ market }) => market.root.settings.warrantedRatingsCount ?? false,
      ),
    ),
  ];
}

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
  column("round", "The open stage's round", ({ market: { root } }) =>
    Math.max(root.openStage.round - (root.settings.practiceRounds ?? 0), 0),
  ),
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

/** A seat whose participant was erased has no rows. Its trades stay in the rows of those whom it traded with. */
function rowsOf(market: MarketRecord, rounds: Rounds, people: readonly ParticipantView[]) {
  const erased = new Set<string>();
  const seats = market.monitor.players.map((player): SeatRow => {
    const person = player.bot ? undefined : people.find((other) => other.market?.seat === player.seat);
    if (player.erased ?? (person && isErased(person))) erased.add(player.seat);
    return { market, player, participant: person && !erased.has(player.seat) ? person.number : null };
  });
  const names = seats.map(({ player }) => player.seat);
  const withSeats = <Round extends { round: number; seat: string }>(
    all: readonly Round[],
  ): RoundRow<Round>[] =>
    inSeatOrder(all, names).map((round) => ({
      ...required(seats[names.indexOf(round.seat)], "seat"),
      round,
    }));

  const sellers = withSeats(rounds.producerRounds);
  const consumers = withSeats(rounds.consumerRounds);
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
  const kept = <Row extends SeatRow>(rows: Row[]): Row[] =>
    rows.filter(({ player }) => !erased.has(player.seat));
  return {
    seats: kept(seats),
    producers: kept(producers),
    consumers: kept(consumers),
    purchases: kept(purchases),
    lines: kept(lines),
  };
}

/** The tidy tables of some markets. `people` are their experiment's participants, if they have one. */
export function marketSheets(
  markets: readonly MarketRecord[],
  people: readonly ParticipantView[] = [],
): Sheet[] {
  const seated = new Map(markets.map(({ id }) => [id, [] as ParticipantView[]]));
  for (const person of people) seated.get(person.market?.id ?? "")?.push(person);
  const rowsIn = (market: MarketRecord, rounds: Rounds) =>
    rowsOf(market, rounds, seated.get(market.id) ?? []);
  const counted = markets.map((market) => rowsIn(market, market));
  const practice = markets.flatMap((market) => (market.practice ? [rowsIn(market, market.practice)] : []));
  const overviews = markets.map((market) => ({ market }));
  const sheets = [
    sheet(
      "markets",
      "A row for each market, with its settings",
      [...overviewColumns, ...optionColumns(markets)],
      overviews,
    ),
    sheet(
      "players",
      "A row for each seat of each market",
      playerColumns,
      counted.flatMap(({ seats }) => seats),
    ),
    sheet(
      "producer_rounds",
      "A row for each producer and round",
      producerColumns,
      counted.flatMap(({ producers }) => producers),
    ),
    sheet(
      "consumer_rounds",
      "A row for each consumer and round",
      consumerColumns,
      counted.flatMap(({ consumers }) => consumers),
    ),
    sheet(
      "purchases",
      "A row for each item sold",
      purchaseColumns,
      counted.flatMap(({ purchases }) => purchases),
    ),
    sheet(
      "ledger",
      "The lines that make up every balance and score",
      lineColumns,
      counted.flatMap(({ lines }) => lines),
    ),
  ];
  if (practice.length === 0) return sheets;
  return [
    ...sheets,
    sheet(
      "practice_producers",
      "A row for each producer and practice round. No other file counts these",
      producerColumns,
      practice.flatMap(({ producers }) => producers),
    ),
    sheet(
      "practice_consumers",
      "A row for each consumer and practice round. No other file counts these",
      consumerColumns,
      practice.flatMap(({ consumers }) => consumers),
    ),
  ];
}
