import { required, sheet, type Column, type Sheet } from "../../core/index.js";
import type { Purchase } from "../documents.js";
import type { ParticipantView } from "../experiment/documents.js";
import { isErased } from "../experiment/participant.js";
import { inSeatOrder } from "../file/results.js";
import type { MarketTranscript, Rounds } from "../transcript.js";
import type { Settings } from "../settings.js";
import { column, marketColumns, seatColumns, type RoundRow, type SeatRow } from "./columns.js";
import { lineColumns, roundColumns } from "./roundColumns.js";
import { settingColumns } from "./settingColumns.js";

type MarketRow = { market: MarketTranscript };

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

/** Gives the participant in each of a market's seats. A bot may have the seat of one who went before round 1. */
export function peopleBySeat(
  people: readonly ParticipantView[],
): (market: MarketTranscript) => Map<string, ParticipantView> {
  const seated = new Map(people.map((person) => [`${person.market?.id} ${person.market?.seat}`, person]));
  return ({ id, monitor }) =>
    new Map(
      monitor.players.flatMap(({ seat, bot }) => {
        const person = seated.get(`${id} ${seat}`);
        // In a pilot, bots stand in for people, and have their points.
        return person && (!bot || person.points !== null) ? [[seat, person] as const] : [];
      }),
    );
}

/** The settings of a market's blocks, with the length that the market came to have. */
function settingsIn({ root, monitor }: MarketTranscript): Settings[] {
  const { rounds, practiceRounds } = root.settings;
  return monitor.blocks?.map(({ settings }) => ({ ...settings, rounds, practiceRounds })) ?? [root.settings];
}

function blocksSheet(markets: readonly MarketTranscript[]): Sheet[] {
  const rows = markets.flatMap((market) =>
    (market.monitor.blocks ?? []).map((block, i) => ({
      market,
      block,
      place: i + 1,
      settings: settingsIn(market).slice(i, i + 1),
    })),
  );
  const columns: Column<(typeof rows)[number]>[] = [
    ...marketColumns,
    column("block", "Its name", ({ block }) => block.name),
    column("place", "In this market's order, from 1", ({ place }) => place),
    column("firstRound", "After `rounds` if the market ended before it", ({ block }) => block.firstRound),
    ...settingColumns(rows),
  ];
  const about =
    "A row for each block of each market. In markets.csv, a setting that differs between blocks is empty";
  return rows.length > 0 ? [sheet("blocks", about, columns, rows)] : [];
}

/** A seat whose participant was erased has no rows. Its trades stay in the rows of those whom it traded with. */
function rowsOf(market: MarketTranscript, rounds: Rounds, people: ReadonlyMap<string, ParticipantView>) {
  const erased = new Set<string>();
  const seats = market.monitor.players.map((player): SeatRow => {
    const person = people.get(player.seat);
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
  markets: readonly MarketTranscript[],
  people: readonly ParticipantView[] = [],
): Sheet[] {
  const peopleIn = peopleBySeat(people);
  const rowsIn = (market: MarketTranscript, rounds: Rounds) => rowsOf(market, rounds, peopleIn(market));
  const counted = markets.map((market) => rowsIn(market, market));
  const practice = markets.flatMap((market) => (market.practice ? [rowsIn(market, market.practice)] : []));
  const overviews = markets.map((market) => ({ market, settings: settingsIn(market) }));
  const { producerColumns, consumerColumns, purchaseColumns } = roundColumns(
    overviews.flatMap(({ settings }) => settings),
    markets.some(({ monitor }) => monitor.blocks),
  );
  const sheets = [
    sheet<(typeof overviews)[number]>(
      "markets",
      "A row for each market, with its settings",
      [...overviewColumns, ...settingColumns(overviews)],
      overviews,
    ),
    ...blocksSheet(markets),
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
