import type { ReactNode } from "react";
import { resultOf } from "../../../../client/common.js";
import { Badge, Card, type Tone } from "../../ui/Card.js";
import { Form, type Entries } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import type { Notice } from "../../ui/notice.js";
import { NumberField } from "../../ui/NumberField.js";
import { Fold, Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { ClubProps, Offer, SquadPlayer } from "../documents.js";
import { Paged } from "../Paged.js";
import { PositionToken } from "../PlayerRow.js";
import { latestOffers } from "../queries.js";
import { auctionText, pounds, seasonsText, shutText } from "../wording.js";
import { doubtFee } from "./Approach.js";
import { told } from "../../ui/told.js";

type OfferProps = ClubProps & { readonly offer: Offer };

const STATUSES: Record<Offer["status"], { readonly word: string; readonly tone?: Tone }> = {
  open: { word: t("Open") },
  completed: { word: t("Completed"), tone: "good" },
  rejected: { word: t("Rejected"), tone: "bad" },
  failed: { word: t("Failed"), tone: "bad" },
  withdrawn: { word: t("Withdrawn") },
  expired: { word: t("Expired"), tone: "warn" },
  lapsed: { word: t("Lapsed"), tone: "warn" },
};

/** Whether it is this club's turn. Until the seller names a price, it is the seller's. */
export const awaitsUs = ({ direction, counter }: Offer): boolean => (direction === "incoming") === !counter;

const titleOf = ({ playerName: name, amount }: Offer): string =>
  t("{fee} for {name}", { fee: pounds(amount), name });

const otherClubOf = ({ direction, buyer, seller, released }: Offer): string =>
  released ? t("Free agent") : direction === "incoming" ? t("From {name}", buyer) : t("To {name}", seller);

function Counter({ world, offer, player }: OfferProps & { player?: SquadPlayer }): ReactNode {
  const { id: offerId, playerName: name, buyer, counterRange } = offer;
  if (!counterRange || counterRange.lowest > (counterRange.highest ?? Infinity)) return null;
  async function send(form: Entries): Promise<Notice> {
    const { status, reason } = await resultOf(
      world.act("counter", { offerId, amount: form.number("amount") }),
    );
    const names = { name, club: buyer.name, reason: told(reason) };
    if (status === "completed")
      return { tone: "good", text: t("{club} have paid your price for {name}.", names) };
    if (status === "open") return { tone: "good", text: t("{club} now have your price.", names) };
    return { tone: "bad", text: t("The deal is off. {reason}", names) };
  }
  const confirm = (form: Entries) => ({
    title: t("Ask {fee} for {name}?", { fee: pounds(form.number("amount")), name }),
    body: t("If {club} agree, he is sold at once. If not, their offer of {offered} is gone too.", {
      club: buyer.name,
      offered: pounds(offer.amount),
    }),
    yes: t("Ask this price"),
  });
  return (
    <Fold title={t("Name your price")}>
      <Form inline quiet submit={t("Ask")} confirm={confirm} send={send}>
        <NumberField
          label={t("Your price in pounds")}
          name="amount"
          min={counterRange.lowest}
          max={counterRange.highest ?? undefined}
          format={pounds}
          query={(fee) => player && doubtFee(fee, player.value)}
          required
        />
      </Form>
    </Fold>
  );
}

function Obstacle({ offer: { obstacle } }: { offer: Offer }): ReactNode {
  return (
    obstacle && (
      <p className="notice" data-tone="warn">
        {t("This deal cannot go through yet. {reason}", { reason: told(obstacle.message) })}
      </p>
    )
  );
}

function Incoming(props: OfferProps): ReactNode {
  const { world, root, squad, offer } = props;
  const { id: offerId, playerName: name, buyer, amount, counter, openUntil } = offer;
  const player = squad.players.find(({ id }) => id === offer.playerId);
  const deal = { name, club: buyer.name, fee: pounds(amount), salary: pounds(player?.salary ?? 0) };
  const accept = {
    title: t("Sell {name} for {fee}?", deal),
    body: t("He joins {club} at once. You receive {fee}, and no longer pay his {salary} a week.", deal),
    yes: t("Sell him"),
  };
  const reject = {
    title: t("Turn down {fee} for {name}?", deal),
    body: t("The offer ends, and {name} stays with you.", deal),
    yes: t("Turn it down"),
  };
  return (
    <Row
      before={player && <PositionToken position={player.position} />}
      title={titleOf(offer)}
      about={dotted(
        otherClubOf(offer),
        t("until week {week}", openUntil),
        player && t("worth {value}", { value: pounds(player.value) }),
        player && t("overall {overall}, age {age}", { overall: player.overall, age: player.age }),
      )}
    >
      <Obstacle offer={offer} />
      {player?.auction && amount >= player.auction.reserve && <small>{auctionText(player.auction)}</small>}
      {counter && (
        <>
          <p>{t("You have asked {fee}, and wait for their answer.", { fee: pounds(counter) })}</p>
          <MoveButton quiet small send={() => world.act("withdraw", { offerId })}>
            {t("Take your price back")}
          </MoveButton>
        </>
      )}
      {!counter && root.status !== "paused" && (
        <>
          <div className="buttons">
            <MoveButton
              small
              disabled={Boolean(offer.obstacle)}
              confirm={accept}
              done={t("{name} has joined {club}.", deal)}
              send={() => world.act("accept", { offerId })}
            >
              {t("Accept")}
            </MoveButton>
            <MoveButton quiet small confirm={reject} send={() => world.act("reject", { offerId })}>
              {t("Reject")}
            </MoveButton>
          </div>
          {!offer.obstacle && <Counter {...props} player={player} />}
        </>
      )}
    </Row>
  );
}

function Outgoing({ world, root, finances: { cash }, offer }: OfferProps): ReactNode {
  const { id: offerId, playerName: name, seller, counter, salary, contractSeasons, openUntil } = offer;
  const deal = {
    name,
    club: seller.name,
    fee: pounds(counter ?? offer.amount),
    left: pounds(cash - (counter ?? offer.amount)),
    salary: pounds(salary),
    seasons: seasonsText(contractSeasons ?? 0),
  };
  const accept = {
    title: t("Buy {name} for {fee}?", deal),
    body: t(
      "You pay {fee} now, which leaves {left}, and then {salary} a week for {seasons}, counting this one.",
      deal,
    ),
    yes: t("Buy him"),
  };
  const withdraw = {
    title: t("Withdraw your bid for {name}?", deal),
    body: t("The bid ends, and you pay nothing."),
    yes: t("Withdraw the bid"),
  };
  return (
    <Row
      title={titleOf(offer)}
      about={dotted(
        otherClubOf(offer),
        t("until week {week}", openUntil),
        contractSeasons ? t("{salary} a week for {seasons}", deal) : t("{salary} a week", deal),
      )}
    >
      {counter && <p>{t("{club} ask {fee}.", deal)}</p>}
      <Obstacle offer={offer} />
      {root.status !== "paused" && (
        <div className="buttons">
          {counter && !offer.obstacle && (
            <MoveButton
              small
              confirm={accept}
              done={t("{name} has signed for you.", deal)}
              send={() => world.act("accept", { offerId })}
            >
              {t("Pay their price")}
            </MoveButton>
          )}
          <MoveButton quiet small confirm={withdraw} send={() => world.act("withdraw", { offerId })}>
            {t("Withdraw")}
          </MoveButton>
        </div>
      )}
    </Row>
  );
}

export function Offers({ open, ...props }: ClubProps & { open: readonly Offer[] }): ReactNode {
  const { world, root, seat } = props;
  const going = (direction: Offer["direction"]): Offer[] =>
    open
      .filter((offer) => offer.direction === direction)
      .sort((a, b) => a.playerName.localeCompare(b.playerName) || b.amount - a.amount);
  const shut = !root.window.open && shutText(root);
  return (
    <>
      <Card title={t("Offers for your players")}>
        <Rows empty={shut || t("None now. Put a player up for sale under Squad.")}>
          {going("incoming").map((offer) => (
            <Incoming key={offer.id} {...props} offer={offer} />
          ))}
        </Rows>
      </Card>
      <Card title={t("Your bids")}>
        <Rows
          empty={
            shut
              ? t("None now. Free agents can be signed in any week.")
              : t("None now. Find a player under Search.")
          }
        >
          {going("outgoing").map((offer) => (
            <Outgoing key={offer.id} {...props} offer={offer} />
          ))}
        </Rows>
      </Card>
      <Card title={t("Ended")}>
        <Paged
          upTo={(limit) => world.views("offers", { ...latestOffers(seat), limit })}
          empty={t("No offer has ended lately.")}
        >
          {(offers) =>
            offers
              .filter(({ data }) => data.status !== "open")
              .map(({ id, data: offer }) => (
                <Row
                  key={id}
                  title={titleOf(offer)}
                  about={dotted(otherClubOf(offer), told(offer.reason))}
                  after={<Badge tone={STATUSES[offer.status].tone}>{STATUSES[offer.status].word}</Badge>}
                />
              ))
          }
        </Paged>
      </Card>
    </>
  );
}
