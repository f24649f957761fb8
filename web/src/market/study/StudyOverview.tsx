// The study's first tab, which is fit for a projector: it names nobody, and no treatment.
import type { ReactNode } from "react";
import { Card, Columns } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { money, number, percent } from "../../ui/format.js";
import { addressOf, ChangeCode, Invite } from "../../ui/Invite.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { StudyProps } from "../documents.js";

const EXTENSION_SECONDS = 60;

const MILESTONES = {
  arrived: t("Arrived"),
  consented: t("Consented"),
  instructed: t("Read the instructions"),
  passedQuiz: t("Passed the quiz"),
  enteredLobby: t("Entered the lobby"),
  seated: t("Were seated"),
  played: t("Played to the end"),
  surveyed: t("Answered the survey"),
};

function Recruiting({
  study,
  monitor: { joinCode, hostCode, agentCode, waitingAgents },
}: StudyProps): ReactNode {
  const prolific = ["PROLIFIC_PID", "STUDY_ID", "SESSION_ID"]
    .map((name) => `${name}={{%${name}%}}`)
    .join("&");
  return (
    <Card title={t("Recruit participants")}>
      <Invite code={joinCode} change={() => study.act("changeCode", { which: "join" })} />
      <Fold title={t("Link for Prolific")}>
        <code>{`${addressOf("join", joinCode)}?${prolific}`}</code>
      </Fold>
      {agentCode && (
        <Fold title={t("Code for agents ({waitingAgents} waiting)", { waitingAgents })}>
          <code>{agentCode}</code>
          <ChangeCode
            code={agentCode}
            label={t("Change the code for agents")}
            send={() => study.act("changeCode", { which: "agent" })}
          />
        </Fold>
      )}
      <Fold title={t("Link for another host")}>
        <code>{addressOf("host", "join", hostCode)}</code>
        <ChangeCode
          code={hostCode}
          label={t("Change the code for hosts")}
          send={() => study.act("changeCode", { which: "host" })}
        />
      </Fold>
    </Card>
  );
}

function Funnel({ root, monitor }: StudyProps): ReactNode {
  const { funnel, placesTaken, budgetLeft, hasRoom, design } = monitor;
  if (!funnel) return null;
  const arrived = funnel[0]?.people ?? 0;
  return (
    <Card title={t("How far people have come")}>
      <Table
        label={t("How far people have come")}
        rows={funnel}
        columns={[
          {
            head: t("Step"),
            cell: ({ milestone, people }) => (
              <>
                {MILESTONES[milestone]}
                <span className="funnel" style={{ width: `${arrived && (100 * people) / arrived}%` }} />
              </>
            ),
          },
          { head: t("People"), cell: ({ people }) => number(people) },
          { head: t("Share"), cell: ({ people }) => (arrived > 0 ? percent(people / arrived) : "–") },
        ]}
      />
      <Stats
        of={{
          [t("Places taken")]: t("{waiting} of {needed}", {
            waiting: placesTaken,
            needed: design.maxParticipants,
          }),
          ...(typeof budgetLeft === "number" && {
            [t("Budget not yet promised")]: money(budgetLeft, root.pay.currency),
          }),
        }}
      />
      {root.open && hasRoom === false && (
        <p className="notice" data-tone="warn">
          {t("Newcomers are turned away: the places or the budget allow no more.")}
        </p>
      )}
    </Card>
  );
}

function Controls({ study, root, monitor }: StudyProps): ReactNode {
  const { waiting = 0, "not-ready": notReady = 0, reading = 0, playing = 0 } = monitor.participants;
  const { showUpFee, currency } = root.pay;
  const unseated = waiting + notReady + reading;
  const fees = {
    people: unseated,
    fee: money(showUpFee, currency),
    total: money(unseated * showUpFee, currency),
  };
  const sentHome = (
    <p>
      {t(
        "{people, plural, =0 {Nobody is waiting now.} one {The # person who is not seated yet is sent home, with at most {fee}.} other {The # people who are not seated yet are sent home, with at most {fee} each: {total} in all.}}",
        fees,
      )}
    </p>
  );
  const mayStartMarkets =
    (monitor.design.lobby.whenTimeIsUp !== "release" || root.paused) && waiting > 0 && !root.halted;
  const close = {
    title: t("Close the lobby for good?"),
    body: (
      <>
        <p>
          {root.paused
            ? t("Nobody else can join. Markets stay paused until you resume.")
            : t("Nobody else can join. Markets that have started play on.")}
        </p>
        {sentHome}
        {mayStartMarkets && (
          <p>{t("Those who are ready start a last market instead, if there are enough of them.")}</p>
        )}
      </>
    ),
    yes: t("Close the lobby"),
    grave: true,
  };
  const endEarly = {
    title: t("End the study early?"),
    body: (
      <>
        <p>
          {t(
            "Nobody else can join. Each market ends with its open round, and its players ({playing} now) are paid for their points until then.",
            { playing },
          )}
        </p>
        <p>{t("A market that has not begun, or is in practice, still plays one round that counts.")}</p>
        {sentHome}
      </>
    ),
    yes: t("End the study"),
    grave: true,
  };
  return (
    <Card title={t("Controls")}>
      <div className="buttons">
        <MoveButton quiet send={() => study.act(root.paused ? "resume" : "pause", {})}>
          {root.paused ? t("Resume everything") : t("Pause everything")}
        </MoveButton>
        {waiting + notReady > 0 && (
          <MoveButton
            quiet
            done={t("The lobby waits longer.")}
            send={() => study.act("extend", { seconds: EXTENSION_SECONDS })}
          >
            {t("Wait {seconds} s longer", { seconds: EXTENSION_SECONDS })}
          </MoveButton>
        )}
        {root.open && (
          <MoveButton quiet confirm={close} send={() => study.act("close", {})}>
            {t("Close the lobby")}
          </MoveButton>
        )}
        {(root.open || playing > 0) && (
          <MoveButton
            quiet
            confirm={endEarly}
            done={t("Each market ends with its open round.")}
            send={() => study.act("endEarly", {})}
          >
            {t("End early")}
          </MoveButton>
        )}
      </div>
    </Card>
  );
}

export function StudyOverview(props: StudyProps): ReactNode {
  return (
    <Columns>
      <div className="stack">
        <Recruiting {...props} />
        <Controls {...props} />
      </div>
      <Funnel {...props} />
    </Columns>
  );
}
