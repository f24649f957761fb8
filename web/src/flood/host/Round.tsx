import type { ReactNode } from "react";
import { Badge, Card } from "../../ui/Card.js";
import { Invite } from "../../ui/Invite.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Row, Rows } from "../../ui/Rows.js";
import type { DeskProps, DeskSeat, Step } from "../documents.js";
import { News } from "../News.js";
import { Standings } from "../Standings.js";
import { WAITING_FOR } from "../wording.js";
import { Approvals } from "./Approvals.js";
import { DamageTable } from "./DamageTable.js";
import { Dice } from "./Dice.js";

const GUIDANCE: Record<Step, string> = {
  news: "Read the news to the table.",
  selling: "Players stay, or offer their house for you to approve.",
  buying: "Players without a house choose one, and you approve each purchase.",
  taxes: "Taxes and mortgages are paid. Players check their bills.",
  measures: "Players choose how to protect their houses.",
  survey: "Players answer the survey before the dice fall.",
  dice: "Roll both dice, and enter what they show.",
  summary: "Talk the round through. You can still correct the dice.",
};

function StepButtons({ table, group }: DeskProps): ReactNode {
  const { round, rounds, previousStep, nextStep } = group;
  return (
    <div className="buttons">
      {previousStep && (
        <MoveButton quiet send={() => table.act("goToStep", { round, step: previousStep })}>
          Back to {previousStep}
        </MoveButton>
      )}
      {nextStep && (
        <MoveButton
          quiet={group.step === "dice" && !group.rolled}
          send={() => table.act("goToStep", { round, step: nextStep })}
        >
          On to {nextStep}
        </MoveButton>
      )}
      {!nextStep && round < rounds && (
        <MoveButton confirm={`Close round ${round} for good?`} send={() => table.act("nextRound", { round })}>
          Open round {round + 1}
        </MoveButton>
      )}
      {!nextStep && (
        <MoveButton
          quiet={round < rounds}
          confirm="End the game for good?"
          send={() => table.act("endGame", { round })}
        >
          End the game
        </MoveButton>
      )}
    </div>
  );
}

function Readiness({ seat: { away, waitingFor } }: { seat: DeskSeat }): ReactNode {
  if (away) return <Badge>Away</Badge>;
  return waitingFor ? <Badge tone="warn">{WAITING_FOR[waitingFor]}</Badge> : <Badge tone="good">Ready</Badge>;
}

export function Round(props: DeskProps): ReactNode {
  const { group, scenario, desk } = props;
  const { round, step, rolled } = group;
  if (group.ended) return <Standings group={group} />;
  const ready = desk.seats.filter(({ waitingFor }) => !waitingFor).length;
  return (
    <>
      {round === 1 && step === "news" && (
        <Card title="Invite the players">
          <Invite code={desk.joinCode} />
        </Card>
      )}
      <Card>
        <p>{GUIDANCE[step]}</p>
        {step === "news" && <News scenario={scenario} round={round} />}
        {(step === "dice" || rolled) && <Dice {...props} />}
        <StepButtons {...props} />
      </Card>
      <Approvals {...props} />
      {rolled && <DamageTable {...props} round={round} />}
      <Card title={desk.seats.length > 0 ? `${ready} of ${desk.seats.length} ready` : "Players"}>
        <Rows empty="Nobody has joined yet.">
          {desk.seats.map((seat) => (
            <Row key={seat.seat} title={seat.name} after={<Readiness seat={seat} />} />
          ))}
        </Rows>
      </Card>
    </>
  );
}
