import { lazy, Suspense, use, type ReactNode } from "react";
import { playerSession } from "../backend/accounts.js";
import { Loading } from "../ui/Loading.js";
import { Failsafe } from "./Failsafe.js";
import { Home, NotFound } from "./Home.js";
import { HostGate } from "./HostGate.js";
import { Join, JoinAsHost } from "./Join.js";
import { notify, useNotice } from "./notice.js";
import { useRoute } from "./route.js";
import { SignedIn } from "./SignedIn.js";

const FloodPlayer = lazy(() => import("../flood/player/FloodPlayer.js"));
const Workshops = lazy(() => import("../flood/host/Workshops.js"));
const Workshop = lazy(() => import("../flood/host/Workshop.js"));
const Facilitator = lazy(() => import("../flood/host/Facilitator.js"));
const MarketPlayer = lazy(() => import("../market/player/MarketPlayer.js"));
const Markets = lazy(() => import("../market/host/Markets.js"));
const MarketMonitor = lazy(() => import("../market/host/MarketMonitor.js"));
const Participant = lazy(() => import("../market/study/Participant.js"));
const StudyMonitor = lazy(() => import("../market/study/StudyMonitor.js"));
const Worlds = lazy(() => import("../football/Worlds.js"));
const Chairman = lazy(() => import("../football/Chairman.js"));
const NewWorld = lazy(() => import("../football/operator/NewWorld.js"));
const Operator = lazy(() => import("../football/operator/Operator.js"));

function playerScreen([section, id, tab]: string[]): ReactNode {
  if (!section) return <Home />;
  if (!id) return section === "football" ? <Worlds /> : <NotFound />;
  if (section === "join") return <Join key={id} code={id} />;
  if (section === "flood") return <FloodPlayer key={id} id={id} tab={tab} />;
  if (section === "market") return <MarketPlayer key={id} id={id} />;
  if (section === "study") return <Participant key={id} id={id} />;
  if (section === "football") return <Chairman key={id} id={id} tab={tab} />;
  return <NotFound />;
}

function hostScreen([section, id, tab]: string[]): ReactNode {
  if (section === "flood") return id ? <Facilitator key={id} id={id} tab={tab} /> : <Workshops />;
  if (section === "market") return id ? <MarketMonitor key={id} id={id} /> : <Markets />;
  if (section === "football") return id ? <Operator key={id} id={id} /> : <NewWorld />;
  if (section === "workshop" && id) return <Workshop key={id} id={id} />;
  if (section === "study" && id) return <StudyMonitor key={id} id={id} tab={tab} />;
  if (section === "join" && id) return <JoinAsHost key={id} code={id} />;
  return <NotFound />;
}

function Screen(): ReactNode {
  const route = useRoute();
  const [first, ...rest] = route;
  if (first !== "host") return <SignedIn session={use(playerSession())}>{playerScreen(route)}</SignedIn>;
  return <HostGate role={rest[0] === "football" ? "operator" : "host"}>{hostScreen(rest)}</HostGate>;
}

function Notices(): ReactNode {
  const notice = useNotice();
  return (
    <div className="notices">
      <div role="status">{notice?.tone === "good" && <p className="notice good">{notice.text}</p>}</div>
      {notice?.tone === "bad" && (
        <div className="notice bad">
          <p role="alert">{notice.text}</p>
          <button className="quiet small" onClick={() => notify(null)}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}

export function App(): ReactNode {
  return (
    <>
      <Failsafe>
        <Suspense fallback={<Loading />}>
          <Screen />
        </Suspense>
      </Failsafe>
      <Notices />
    </>
  );
}
