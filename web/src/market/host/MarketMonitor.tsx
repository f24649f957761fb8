// A market's page for its host. It may be on a projector, so it shows only what every player knows until asked.
import { lazy, Suspense, useState, type ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card, Columns } from "../../ui/Card.js";
import { DeleteGame } from "../../ui/DeleteGame.js";
import { Choice } from "../../ui/fields.js";
import { Halted } from "../../ui/Halted.js";
import { Invite } from "../../ui/Invite.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold, Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { MarketHandle, MarketRoot } from "../documents.js";
import { MarketPage } from "../MarketPage.js";
import { coins, roundName } from "../wording.js";
import { SeatRow } from "./SeatRow.js";
import { listed } from "../Listed.js";

const Downloads = lazy(() => import("../Downloads.js"));

const Outcome = lazy(() => import("./Outcome.js"));

const EXTENSION_SECONDS = 30;
const SIDES = [
  { role: "producer", title: t("Producers") },
  { role: "consumer", title: t("Consumers") },
];

interface MarketProps {
  readonly market: MarketHandle;
  readonly root: MarketRoot;
}

function Controls({ market, root, awaited }: MarketProps & { awaited: number }): ReactNode {
  const { nextStage, openStage, paused, stageEndsAt, settings, freeSeats } = root;
  if (!nextStage) return null;
  const { rounds, practiceRounds = 0 } = settings;
  const extension = { round: openStage.round, stage: openStage.name, seconds: EXTENSION_SECONDS };
  const isStarting = openStage.name === "SelectRole";
  const losses = [
    awaited > 0 &&
      t(
        "{awaited, plural, one {# player has} other {# players have}} not chosen yet, and will miss this turn.",
        { awaited },
      ),
    isStarting &&
      freeSeats > 0 &&
      t("{freeSeats, plural, one {# seat is} other {# seats are}} still free.", { freeSeats }),
  ].filter(Boolean);
  const endStage = { title: t("End this stage now?"), body: losses.join(" "), yes: t("End the stage") };
  // One round that counts is played in any case.
  const lastRound = openStage.round <= practiceRounds ? openStage.round + 1 : openStage.round;
  const endEarly = {
    title: t("End the market early?"),
    body: [
      isStarting
        ? t("One round that counts is played, without practice, and the rest are dropped.")
        : openStage.round <= practiceRounds
          ? t(
              "This practice round is played to its end, and then one round that counts. The rest are dropped.",
            )
          : t("{round} is played to its end, and the rest are dropped.", {
              round: roundName(lastRound, settings),
            }),
      isStarting && freeSeats > 0 && t("It no longer waits for the free seats."),
      paused && t("The pause ends."),
      t("This cannot be undone."),
    ]
      .filter(Boolean)
      .join(" "),
    yes: t("End early"),
    grave: true,
  };
  return (
    <Card>
      <p role="status">
        {t(
          "{awaited, plural, =0 {No player is awaited.} one {Waiting for # player.} other {Waiting for # players.}}",
          { awaited },
        )}
      </p>
      <div className="buttons">
        <MoveButton confirm={losses.length > 0 ? endStage : undefined} send={() => market.advance(nextStage)}>
          {t("End this stage")}
        </MoveButton>
        {(paused || stageEndsAt) && (
          <MoveButton quiet send={() => market.act(paused ? "resume" : "pause", {})}>
            {paused ? t("Resume") : t("Pause")}
          </MoveButton>
        )}
        {stageEndsAt && (
          <MoveButton quiet send={() => market.act("extend", extension)}>
            {t("Add {seconds} s", { seconds: EXTENSION_SECONDS })}
          </MoveButton>
        )}
        {lastRound < practiceRounds + rounds && (
          <MoveButton quiet confirm={endEarly} send={() => market.act("endEarly", {})}>
            {openStage.round > practiceRounds ? t("Make this round the last") : t("Play only one round")}
          </MoveButton>
        )}
      </div>
    </Card>
  );
}

/** What shoppers see, in the order that they see it, which says nothing of seats. */
function Shelf({ market, root }: MarketProps): ReactNode {
  const shelf = useLive(market.view("listings", root.openStage.round));
  if (!shelf || !root.nextStage) return null;
  return (
    <Card title={t("On sale this round")}>
      <Rows empty={t("Nothing is on sale.")}>
        {shelf.listings.map((listing) => {
          const { name, ...line } = listed(listing, root.settings);
          return (
            <Row
              key={listing.brandId}
              {...line}
              title={name}
              after={<span className="figure">{coins(listing.price)}</span>}
            />
          );
        })}
      </Rows>
    </Card>
  );
}

function Monitor({ market }: { market: MarketHandle }): ReactNode {
  const root = useLive(market.root());
  const monitor = useLive(market.view("monitor", "current"));
  const [wantsAll, setWantsAll] = useState(false);
  useRemember(
    link("host", "market", market.id),
    t("Market host"),
    root?.experimentId ? undefined : root?.name,
  );
  if (!root || !monitor) return <Loading />;

  const props = { market, root };
  const { name, experimentId, freeSeats, nextStage } = root;
  const parent = experimentId
    ? { href: link("host", "study", experimentId, "markets"), title: t("Study") }
    : { href: link("host", "market"), title: t("Markets") };
  return (
    <MarketPage root={root} title={name} parent={parent}>
      <Halted why={root.halted} retry={() => market.retry()} />
      <Controls {...props} awaited={monitor.players.filter(({ awaited }) => awaited).length} />
      {!nextStage && (
        <Suspense fallback={<Loading />}>
          <Outcome {...props} />
        </Suspense>
      )}
      <div className="hall">
        <Columns>
          {monitor.joinCode && freeSeats > 0 && nextStage && (
            <Card title={t("{freeSeats, plural, one {# seat} other {# seats}} to fill", { freeSeats })}>
              <Invite code={monitor.joinCode} change={() => market.act("changeCode", {})} />
            </Card>
          )}
          <Shelf {...props} />
          {SIDES.map(({ role, title }) => (
            <Card key={role} title={title}>
              <Rows>
                {monitor.players
                  .filter((player) => player.role === role)
                  .map((player) => (
                    <SeatRow
                      key={player.seat}
                      {...props}
                      player={player}
                      isRevealed={wantsAll || !nextStage}
                      showsBots={wantsAll || root.mayHaveBots}
                    />
                  ))}
              </Rows>
            </Card>
          ))}
        </Columns>
      </div>
      <Card>
        {(nextStage || !root.mayHaveBots) && (
          <Choice
            type="checkbox"
            label={t("Show brands, money, scores and bots")}
            about={t("Not on a projector: they give away each product’s quality, and who changed name.")}
            checked={wantsAll}
            onChange={({ target }) => setWantsAll(target.checked)}
          />
        )}
        <Fold title={t("Download the data")}>
          <Suspense fallback={<Loading />}>
            <Downloads of="market" id={market.id} name={name} />
          </Suspense>
        </Fold>
        {!experimentId && (
          <DeleteGame
            name={name}
            loses={t("Its {seats} seats, with all of their rounds and scores, go with it.", {
              seats: monitor.players.length,
            })}
            send={() => market.delete()}
            then={parent.href}
          />
        )}
      </Card>
    </MarketPage>
  );
}

export default function MarketMonitor({ id }: { id: string }): ReactNode {
  const client = useClient();
  const market = client.market(id);
  return <Member of={market.view("members", client.uid)}>{() => <Monitor market={market} />}</Member>;
}
