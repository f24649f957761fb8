import type { ReactNode } from "react";
import { useClient, useSession } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { Halted } from "../../ui/Halted.js";
import { addressOf, Invite } from "../../ui/Invite.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { Fold } from "../../ui/Rows.js";
import { Tabs } from "../../ui/Tabs.js";
import type { StudyHandle, StudyMonitorView, StudyRoot } from "../documents.js";
import { moneyText } from "../wording.js";
import { StudyMarkets, StudyPeople } from "./StudyLists.js";

const EXTENSION_SECONDS = 60;

function Lobby({
  study,
  root,
  monitor,
}: {
  study: StudyHandle;
  root: StudyRoot;
  monitor: StudyMonitorView;
}): ReactNode {
  const { emulators, firestore } = useSession();
  return (
    <>
      <Card title="Recruit participants">
        <Invite code={monitor.joinCode} />
        <Fold title="Link for Prolific">
          <code>{`${addressOf("join", monitor.joinCode)}?PROLIFIC_PID={{%PROLIFIC_PID%}}`}</code>
        </Fold>
        <Fold title="Link for another host">
          <code>{addressOf("host", "join", monitor.hostCode)}</code>
        </Fold>
      </Card>
      <Card title="Controls">
        <div className="buttons">
          <MoveButton quiet send={() => study.act(root.paused ? "resume" : "pause", {})}>
            {root.paused ? "Resume everything" : "Pause everything"}
          </MoveButton>
          <MoveButton
            quiet
            done="The lobby waits longer."
            send={() => study.act("extend", { seconds: EXTENSION_SECONDS })}
          >
            Wait {EXTENSION_SECONDS} s longer
          </MoveButton>
          {root.open && (
            <MoveButton quiet confirm="Admit nobody else, for good?" send={() => study.act("close", {})}>
              Close the lobby
            </MoveButton>
          )}
          <MoveButton
            quiet
            confirm="Send the lobby home, and make each market’s open round its last?"
            done="Each market ends with its open round."
            send={() => study.act("endEarly", {})}
          >
            End early
          </MoveButton>
        </div>
      </Card>
      <Card title="Export the data">
        <code>
          roundkeeper export {study.path} --out study
          {!emulators && ` --project ${firestore.app.options.projectId}`}
        </code>
      </Card>
    </>
  );
}

function Monitor({ study, tab }: { study: StudyHandle; tab?: string }): ReactNode {
  const root = useLive(study.root());
  const monitor = useLive(study.view("monitor", "current"));
  const base = link("host", "study", study.id);
  useRemember(base, "Study host", root?.name);
  if (!root || !monitor) return <Loading />;
  const { waiting, playing, finished } = monitor.participants;
  const figures = {
    Lobby: waiting + monitor.participants["not-ready"],
    Playing: playing,
    Done: finished + monitor.participants["dropped-out"],
    Owed: moneyText(monitor.totalPay, root.pay.currency),
  };
  return (
    <Page
      game="market"
      title={root.name}
      lead={root.paused ? "Paused" : root.open ? "Open to newcomers" : "Closed to newcomers"}
      parent={{ href: link("host", "market"), title: "Markets" }}
      summary={<Stats of={figures} />}
    >
      <Halted why={root.halted} retry={() => study.retry()} />
      <Tabs
        base={base}
        current={tab}
        tabs={[
          { title: "Lobby", content: <Lobby study={study} root={root} monitor={monitor} /> },
          { title: "Markets", content: <StudyMarkets study={study} monitor={monitor} /> },
          { title: "People", content: <StudyPeople study={study} /> },
        ]}
      />
    </Page>
  );
}

export default function StudyMonitor({ id, tab }: { id: string; tab?: string }): ReactNode {
  const client = useClient();
  const study = client.marketExperiment(id);
  return <Member of={study.view("members", client.uid)}>{() => <Monitor study={study} tab={tab} />}</Member>;
}
