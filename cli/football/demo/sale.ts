import { formatAmount, required, type Filter } from "../../../functions/src/core/index.js";
import { shortenFee, type OfferView } from "../../../functions/src/football/index.js";
import { table, type Report } from "../../output/report.js";
import type { Chairman, WorldDriver } from "../driver.js";

const TRANSFERS_SHOWN = 8;

/** Every trace that one sale left, read back as the chairman and the operator see it. */
export async function showSale(
  world: WorldDriver,
  { phone, clubId }: Chairman,
  offer: OfferView,
): Promise<Report> {
  const own: Filter[] = [["seat", "==", clubId]];
  const [messages, ledger, history, news, listing, buyers] = await Promise.all([
    phone.views("messages", { where: own, orderBy: [["number", "desc"]] }).get(),
    phone.views("ledger", { where: own, orderBy: [["number", "desc"]] }).get(),
    phone
      .views("transfers", { where: [["playerId", "==", offer.playerId]], orderBy: [["tick", "desc"]] })
      .get(),
    phone
      .views("news", { where: [["clubIds", "array-contains", clubId]], orderBy: [["tick", "desc"]] })
      .get(),
    phone.view("players", offer.playerId).get(),
    world.operator.view("squads", offer.buyer.id).get(),
  ]);
  const transfer = required(history[0], "transfer history").data;
  const player = required(listing, "player in the index");
  const { salary, seasonsLeft } = required(
    buyers?.players.find(({ id }) => id === player.id),
    "contract",
  );
  const booking = required(
    ledger.find(({ data }) => data.lines[0]?.kind === "fee-received"),
    "fee",
  ).data;
  const fee = required(booking.lines[0], "fee");
  const rows = [
    ...messages
      .filter(({ data }) => data.offerId === offer.id)
      .map(({ data }) => ["Message", data.text])
      .reverse(),
    ["Player", `${player.name} (${player.position}, ${player.overall}) now plays for ${player.clubName}`],
    ["Fee", `+£${formatAmount(fee.amount)} in the ledger, which leaves £${formatAmount(booking.balance)}`],
    ["Contract", `£${formatAmount(salary)} a week for ${seasonsLeft} season${seasonsLeft === 1 ? "" : "s"}`],
    [
      "History",
      `Week ${transfer.date.week}: ${transfer.from?.name} → ${transfer.to.name}, ${transfer.feeText}`,
    ],
    [
      "News",
      required(
        news.find(({ data }) => data.topic === "transfer"),
        "news",
      ).data.headline,
    ],
  ];
  // Whole sentences would make a table wider than a terminal.
  const lines = rows.map(([label = "", words]) => `  ${label.padEnd(9)}${words}`);
  return {
    json: { transfer, salary, seasonsLeft, fee: fee.amount },
    text: ["An NPC club bids, and the chairman accepts", ...lines].join("\n"),
  };
}

export async function showTransfers({ phone }: Chairman): Promise<Report> {
  const transfers = (await phone.views("transfers").get())
    .map(({ data }) => data)
    .sort((a, b) => b.fee - a.fee);
  const biggest = transfers.slice(0, TRANSFERS_SHOWN);
  const text = table(
    `The ${biggest.length} biggest of ${transfers.length} transfers`,
    ["Week", "Player", "From", "To", "Fee"],
    biggest.map(({ date, playerName, from, to, fee }) => [
      date.week,
      playerName,
      from?.name ?? null,
      to.name,
      shortenFee(fee),
    ]),
  );
  return { json: transfers, text };
}
