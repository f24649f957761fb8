import type { ReactNode } from "react";
import { useList } from "../backend/useLive.js";
import { latestOffers } from "../queries.js";
import { Badge, Card } from "../ui/Card.js";
import { dotted, words } from "../ui/format.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Row, Rows } from "../ui/Rows.js";
import type { ClubProps, Offer, WorldHandle } from "./documents.js";

const titleOf = ({ playerName, amountText }: Offer): string => `${amountText} for ${playerName}`;

function otherClubOf({ direction, buyer, seller }: Offer): string {
  return direction === "incoming" ? `From ${buyer.name}` : `To ${seller.name}`;
}

function OpenOffer({ world, offer }: { world: WorldHandle; offer: Offer }): ReactNode {
  const { id: offerId, playerName, buyer, openUntil } = offer;
  return (
    <Row title={titleOf(offer)} about={dotted(otherClubOf(offer), `until week ${openUntil.week}`)}>
      {offer.direction === "incoming" ? (
        <div className="buttons">
          <MoveButton
            small
            done={`${playerName} has joined ${buyer.name}.`}
            send={() => world.act("accept", { offerId })}
          >
            Accept
          </MoveButton>
          <MoveButton quiet small send={() => world.act("reject", { offerId })}>
            Reject
          </MoveButton>
        </div>
      ) : (
        <MoveButton quiet small send={() => world.act("withdraw", { offerId })}>
          Withdraw
        </MoveButton>
      )}
    </Row>
  );
}

const SIDES = [
  {
    direction: "incoming",
    title: "Offers for your players",
    empty: "None now. Players who are up for sale draw more.",
  },
  { direction: "outgoing", title: "Your bids", empty: "None now. Find a player under Search." },
];

export function Offers({ world, seat, open }: ClubProps & { open: readonly Offer[] }): ReactNode {
  const ended = useList(world.views("offers", latestOffers(seat)))?.filter(({ status }) => status !== "open");
  return (
    <>
      {SIDES.map(({ direction, title, empty }) => (
        <Card key={direction} title={title}>
          <Rows empty={empty}>
            {open
              .filter((offer) => offer.direction === direction)
              .map((offer) => (
                <OpenOffer key={offer.id} world={world} offer={offer} />
              ))}
          </Rows>
        </Card>
      ))}
      {Boolean(ended?.length) && (
        <Card title="Ended">
          <Rows>
            {ended?.map((offer) => (
              <Row
                key={offer.id}
                title={titleOf(offer)}
                about={dotted(otherClubOf(offer), offer.reason)}
                after={
                  <Badge tone={offer.status === "completed" ? "good" : "warn"}>{words(offer.status)}</Badge>
                }
              />
            ))}
          </Rows>
        </Card>
      )}
    </>
  );
}
