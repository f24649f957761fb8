import type { ReactNode } from "react";
import { link } from "../../shell/route.js";
import { Badge, Card, Columns } from "../../ui/Card.js";
import { Invite } from "../../ui/Invite.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold, Row, Rows } from "../../ui/Rows.js";
import { language, t } from "../../ui/text.js";
import type { DeskProps, DeskSeat, Step } from "../documents.js";
import { News } from "../News.js";
import { Standings } from "../Standings.js";
import { houseName, nameOf, STEP_NAMES } from "../wording.js";
import { Approvals } from "./Approvals.js";
import { EndGame, NextRound } from "./Closing.js";
import { DamageTable } from "./DamageTable.js";
import { Dice, Houseless } from "./Dice.js";

const GUIDANCE: Record<Step, string> = {
  news: t("Read the news to the table."),
  selling: t("Players stay, or offer their house for you to approve."),
  buying: t("Players without a house choose one, and you approve each purchase."),
  taxes: t("Taxes and mortgages are paid. Players check their bills."),
  measures: t("Players choose how to protect their houses."),
  survey: t("Players answer the survey before the dice fall."),
  dice: t("Roll both dice, and enter what they show."),
  summary: t("Talk the round through. You can still correct the dice."),
};

const WAITING_FOR: Record<NonNullable<DeskSeat["waitingFor"]>, string> = {
  house: t("Needs a house"),
  approval: t("Awaits approval"),
  player: t("Deciding"),
};

const inSentence = (step: Step): string => STEP_NAMES[step].toLocaleLowerCase(language);

function StepButtons(props: DeskProps): ReactNode {
  const { table, group } = props;
  const { round, rounds, previousStep, nextStep } = group;
  return (
    <div className="buttons">
      {previousStep && (
        <MoveButton quiet send={() => table.act("goToStep", { round, step: previousStep })}>
          {t("Back to {step}", { step: inSentence(previousStep) })}
        </MoveButton>
      )}
      {nextStep && (
        <MoveButton
          quiet={group.step === "dice" && !group.rolled}
          send={() => table.act("goToStep", { round, step: nextStep })}
        >
          {t("On to {step}", { step: inSentence(nextStep) })}
        </MoveButton>
      )}
      {!nextStep && (round < rounds ? <NextRound {...props} /> : <EndGame {...props} />)}
    </div>
  );
}

function Readiness({
  seat: { away, waitingFor, joinedInRound },
  round,
}: {
  seat: DeskSeat;
  round: number;
}): ReactNode {
  if (joinedInRound > round) return <Badge>{t("Starts next round")}</Badge>;
  if (away) return <Badge>{t("Away")}</Badge>;
  return waitingFor ? (
    <Badge tone="warn">{WAITING_FOR[waitingFor]}</Badge>
  ) : (
    <Badge tone="good">{t("Ready")}</Badge>
  );
}

function Ended(props: DeskProps): ReactNode {
  const { table, group } = props;
  return (
    <Columns>
      <div className="stack">
        <Approvals {...props} />
        <Standings group={group} />
      </div>
      <Card title={t("What next?")}>
        <p>
          {t(
            "Each player now has their own story on their phone. Talk the game through with the debrief, and take the data with you.",
          )}
        </p>
        <div className="buttons">
          <a className="button" href={link("host", "flood", table.id, "debrief")}>
            {t("Start the debrief")}
          </a>
          <a className="button quiet" href={link("host", "flood", table.id, "data")}>
            {t("Report and data")}
          </a>
        </div>
      </Card>
    </Columns>
  );
}

export function Round(props: DeskProps): ReactNode {
  const { table, group, scenario, desk } = props;
  const { round, rounds, step, rolled } = group;
  if (group.ended) return <Ended {...props} />;
  const ready = desk.seats.filter(({ waitingFor }) => !waitingFor).length;
  return (
    <Columns>
      <div className="stack">
        {round === 1 && step === "news" && (
          <Card title={t("Invite the players")}>
            <Invite code={desk.joinCode} change={() => table.act("changeCode", {})} />
          </Card>
        )}
        <Card title={STEP_NAMES[step]}>
          <p>{GUIDANCE[step]}</p>
          {step === "news" && <News scenario={scenario} round={round} />}
          {["taxes", "measures", "survey", "dice"].includes(step) && <Houseless {...props} />}
          {(step === "dice" || rolled) && <Dice key={round} {...props} />}
          <StepButtons {...props} />
        </Card>
        <Approvals {...props} />
        {rolled && <DamageTable {...props} round={round} />}
      </div>
      <Card
        title={
          desk.seats.length > 0
            ? t("{ready} of {players} ready", { ready, players: desk.seats.length })
            : t("Players")
        }
      >
        <Rows empty={t("Nobody has joined yet.")}>
          {desk.seats.map((seat) => (
            <Row
              key={seat.seat}
              title={nameOf(seat)}
              about={houseName(scenario, group.players.find((player) => player.seat === seat.seat)?.house)}
              after={<Readiness seat={seat} round={round} />}
            />
          ))}
        </Rows>
        {(group.nextStep || round < rounds) && (
          <Fold title={t("Out of time?")}>
            <EndGame {...props} />
          </Fold>
        )}
      </Card>
    </Columns>
  );
}
