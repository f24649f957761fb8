import type { ReactNode } from "react";
import { useLive } from "../backend/useLive.js";
import { Card } from "../ui/Card.js";
import { count, dotted } from "../ui/format.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Rows } from "../ui/Rows.js";
import type { ClubProps, SquadPlayer, WorldHandle } from "./documents.js";
import { PlayerRow } from "./PlayerRow.js";
import { POSITIONS, pounds, roughPounds } from "./wording.js";

const placeOf = ({ position }: SquadPlayer): number => Object.keys(POSITIONS).indexOf(position);

function Fitness({ level }: { level: number }): ReactNode {
  return (
    <span className="fitness">
      Fit {level}
      <meter aria-label="Fitness" value={level} max={100} low={55} high={80} optimum={100} />
    </span>
  );
}

function Contract({ world, player }: { world: WorldHandle; player: SquadPlayer }): ReactNode {
  const { id: playerId, name, listed, seasonsLeft, renewalSalary, releaseCost } = player;
  return (
    <>
      <p>Contract: {count(seasonsLeft, "season")}, counting this one.</p>
      <div className="buttons">
        <MoveButton small send={() => world.act("listPlayer", { playerId, listed: !listed })}>
          {listed ? "Take off the list" : "Put up for sale"}
        </MoveButton>
        {renewalSalary !== null && (
          <MoveButton quiet small done={`${name} has renewed.`} send={() => world.act("renew", { playerId })}>
            Renew at {roughPounds(renewalSalary)}
          </MoveButton>
        )}
        <MoveButton
          quiet
          small
          confirm={`Release ${name}, and pay him ${pounds(releaseCost)}?`}
          done={`${name} has left.`}
          send={() => world.act("release", { playerId })}
        >
          Release
        </MoveButton>
      </div>
    </>
  );
}

export function Squad({ world, seat }: ClubProps): ReactNode {
  const squad = useLive(world.view("squads", seat));
  const players = squad?.players.toSorted((a, b) => placeOf(a) - placeOf(b) || b.overall - a.overall);
  return (
    <Card title={players ? `Squad of ${players.length}` : "Squad"}>
      <Rows>
        {players?.map((player) => (
          <PlayerRow
            key={player.id}
            player={player}
            about={dotted(`Age ${player.age}`, roughPounds(player.value), player.listed && "For sale")}
            extra={<Fitness level={player.fitness} />}
          >
            <Contract world={world} player={player} />
          </PlayerRow>
        ))}
      </Rows>
    </Card>
  );
}
