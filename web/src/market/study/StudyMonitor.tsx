import { DoorOpen, Download, Eye, Store, Users } from "lucide-react";
import { lazy, Suspense, type ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useList, useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Stats } from "../../ui/figures.js";
import { money, number } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { Page } from "../../ui/Page.js";
import { Tabs } from "../../ui/Tabs.js";
import { t } from "../../ui/text.js";
import type { StudyHandle } from "../documents.js";
import { pausedMarkets } from "./queries.js";
import { StudyMarkets } from "./StudyMarkets.js";
import { StudyOverview } from "./StudyOverview.js";

// These bring the game's own code with them.
const Preview = lazy(() => import("./Preview.js"));
const StudyPeople = lazy(() => import("./StudyPeople.js"));
const StudyData = lazy(() => import("./StudyData.js"));

function Monitor({ study, tab }: { study: StudyHandle; tab?: string }): ReactNode {
  const root = useLive(study.root());
  const monitor = useLive(study.view("monitor", "current"));
  const paused = useList(study.views("markets", pausedMarkets))?.filter(
    ({ openStage }) => openStage.name !== "Finished",
  );
  const base = link("host", "study", study.id);
  useRemember(base, t("Study host"), root?.name);
  if (!root || !monitor) return <Loading />;

  const props = { study, root, monitor };
  const {
    waiting = 0,
    "not-ready": notReady = 0,
    playing = 0,
    finished = 0,
    "dropped-out": droppedOut = 0,
  } = monitor.participants;
  const figures = {
    [t("Lobby")]: number(waiting + notReady),
    [t("Playing")]: number(playing),
    [t("Done")]: number(finished + droppedOut),
    [t("Owed")]: money(monitor.totalPay, root.pay.currency),
  };
  return (
    <Page
      game="market"
      title={root.name}
      lead={root.paused ? t("Paused") : root.open ? t("Open to newcomers") : t("Closed to newcomers")}
      parent={{ href: link("host", "market"), title: t("Markets") }}
      summary={<Stats of={figures} />}
    >
      <Halted why={root.halted} retry={() => study.retry()} />
      <Suspense fallback={<Loading />}>
        <Tabs
          base={base}
          current={tab}
          tabs={[
            { name: "lobby", icon: DoorOpen, title: t("Lobby"), content: <StudyOverview {...props} /> },
            {
              name: "markets",
              icon: Store,
              title: t("Markets"),
              alerts: root.paused ? 0 : paused?.length,
              content: <StudyMarkets {...props} />,
            },
            { name: "people", icon: Users, title: t("People"), content: <StudyPeople {...props} /> },
            { name: "preview", icon: Eye, title: t("Preview"), content: <Preview design={monitor.design} /> },
            { name: "data", icon: Download, title: t("Data"), content: <StudyData {...props} /> },
          ]}
        />
      </Suspense>
    </Page>
  );
}

export default function StudyMonitor({ id, tab }: { id: string; tab?: string }): ReactNode {
  const client = useClient();
  const study = client.marketExperiment(id);
  return <Member of={study.view("members", client.uid)}>{() => <Monitor study={study} tab={tab} />}</Member>;
}
