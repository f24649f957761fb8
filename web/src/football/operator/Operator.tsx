import type { ReactNode } from "react";
import { useAnswer, useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { count } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Invite } from "../../ui/Invite.js";
import { Loading } from "../../ui/Loading.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import type { WorldHandle } from "../documents.js";
import { clockText } from "../wording.js";
import { Clubs } from "./Clubs.js";
import { operatedWorld } from "./operatedWorld.js";
import { TickButtons } from "./TickButtons.js";

const DUE = { weekday: "long", hour: "2-digit", minute: "2-digit" } as const;

function Operations({ world }: { world: WorldHandle }): ReactNode {
  const root = useLive(world.root());
  const operations = useLive(world.view("operations", "current"));
  useRemember(link("host", "football", world.id), "Football operator", root?.name);
  if (!root || !operations) return <Loading />;
  const { joinCode, damagedClubs, missingClubs } = operations;
  const isPaused = root.status === "paused";
  return (
    <Page
      game="football"
      title={root.name}
      lead={clockText(root)}
      parent={{ href: link("football"), title: "Football" }}
    >
      <Halted why={root.halted} retry={() => world.retry()} />
      {damagedClubs.length > 0 && (
        <Card title="Damaged clubs" tone="bad">
          <p>The last tick had to leave out {damagedClubs.join(", ")}.</p>
        </Card>
      )}
      {missingClubs && (
        <Card title="Missing clubs" tone="bad">
          <p>The last tick found {count(missingClubs, "club")} fewer than an earlier one.</p>
        </Card>
      )}
      <Card title="Invite managers">
        <Invite code={joinCode} />
        <a className="button" href={`${link("football", world.id)}?code=${joinCode}`}>
          Manage a club here
        </a>
      </Card>
      <Card title="The clock">
        {root.nextTickAt !== null && (
          <p>The next tick is due on {new Date(root.nextTickAt).toLocaleString("en-GB", DUE)}.</p>
        )}
        <TickButtons worldId={world.id} />
        <MoveButton quiet small send={() => world.act(isPaused ? "resume" : "pause", {})}>
          {isPaused ? "Resume the world" : "Pause the world"}
        </MoveButton>
      </Card>
      <Clubs world={world} />
    </Page>
  );
}

export default function Operator({ id }: { id: string }): ReactNode {
  const world = useAnswer(id, () => operatedWorld(id));
  return world ? <Operations world={world} /> : <Loading />;
}
