import type { ReactNode } from "react";
import { useList, useLive } from "../backend/useLive.js";
import { latestOffers } from "../queries.js";
import { Badge, Card } from "../ui/Card.js";
import { dotted, words } from "../ui/format.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Row, Rows } from "../ui/Rows.js";
import type { ClubProps, Offer, SquadPlayer, WorldHandle } from "./documents.js";
import { roughPounds } from "./wording.js";

const titleOf = ({ playerName, amountText }: Offer): string => `${amountText} for ${playerName}`;

function otherClubOf({ direction, buyer, seller }: Offer): string {
  return direction === "incoming" ? `From ${buyer.name}` : `To ${seller.name}`;
}

interface OpenOfferProps {
  readonly world: WorldHandle;
  readonly offer: Offer;
  /** If he is the club's own. */
  readonly player?: SquadPlayer;
}

function OpenOffer({ world, offer, player }: OpenOfferProps): ReactNode {
  const { id: offerId, playerName, buyer, openUntil } = offer;
  return (
    <Row
      before={player && <span className="token">{player.position}</span>}
      title={titleOf(offer)}
      about={
        <>
          {dotted(otherClubOf(offer), `until week ${openUntil.week}`)}
          <br />
          {player && `Worth ${roughPounds(player.value)} · overall ${player.overall} · age ${player.age}`}
        </>
      }
    >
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
  const squad = useLive(world.view("squads", seat));
  const ended = useList(world.views("offers", latestOffers(seat)))?.filter(({ status }) => status !== "open");
  return (
    <>
      {SIDES.map(({ direction, title, empty }) => (
        <Card key={direction} title={title}>
          <Rows empty={empty}>
            {open
              .filter((offer) => offer.direction === direction)
              .map((offer) => (
                <OpenOffer
                  key={offer.id}
                  world={world}
                  offer={offer}
                  player={squad?.players.find(({ id }) => id === offer.playerId)}
                />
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
