import { lazy, Suspense, use, type ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Route, Router, Switch } from "wouter";
import { PermissionDenied } from "../../../client/common.js";
import { playerLogin, playerSession } from "../backend/accounts.js";
import { flood } from "../flood/routes.js";
import { football } from "../football/routes.js";
import { market } from "../market/routes.js";
import { useDescription } from "../plain/described.js";
import { plain } from "../plain/routes.js";
import { Card } from "../ui/Card.js";
import { Loading } from "../ui/Loading.js";
import { Gone } from "../ui/Member.js";
import { Page } from "../ui/Page.js";
import { plainWords, RefusalContext } from "../ui/problems.js";
import { laterTexts, t } from "../ui/text.js";
import { NotFound } from "./NotFound.js";
import { HostGate } from "./HostGate.js";
import { Join, JoinAsHost } from "./Join.js";
import { usePath, type GameScreens, type ScreenProps } from "./route.js";
import { SignedIn } from "./SignedIn.js";
import { Updates } from "./Updates.js";

const Account = lazy(() => import("./Account.js"));
const Home = lazy(() => import("./Home.js"));
const Dev = lazy(() => import("../plain/Dev.js"));
const Hosts = lazy(() => import("./Hosts.js"));
const Welcome = lazy(() => import("./Welcome.js"));

const shell: GameScreens = {
  refusals: {},
  routes: { "/join/:id": Join, "/host/join/:id": JoinAsHost },
};

/** Where a player joins a game. No other screen creates an account. */
const DOORS = /^\/(join|football|game)/;

function PlainGate({ collection, children }: { collection: string; children: ReactNode }): ReactNode {
  return <HostGate role={useDescription(collection)?.hostClaim ?? "host"}>{children}</HostGate>;
}

function Gate({
  pattern,
  collection,
  children,
}: {
  pattern: string;
  collection?: string;
  children: ReactNode;
}): ReactNode {
  if (pattern.startsWith("/host/")) {
    if (collection) return <PlainGate collection={collection}>{children}</PlainGate>;
    return <HostGate role={pattern.startsWith("/host/football") ? "operator" : "host"}>{children}</HostGate>;
  }
  if (!use(playerLogin()).user && !DOORS.test(pattern)) return <Gone />;
  return <SignedIn session={use(playerSession())}>{children}</SignedIn>;
}

/** The router decodes all but the characters that have a meaning in an address. */
const unescape = (id: string): string => id.replace(/%[2-4][\dA-F]/gi, decodeURIComponent);

const ROUTES = [shell, flood, market, football, plain].flatMap(({ routes, refusals }) =>
  Object.entries(routes).map(([pattern, Screen]) => (
    <Route<Partial<ScreenProps> & Record<string, string | undefined>> key={pattern} path={pattern}>
      {({ id = "", tab, collection }) => (
        <RefusalContext value={refusals}>
          <Gate pattern={pattern} collection={collection}>
            <Screen key={id} id={unescape(id)} tab={tab} collection={collection} />
          </Gate>
        </RefusalContext>
      )}
    </Route>
  )),
);

function Failure({ error }: FallbackProps): ReactNode {
  if (error instanceof PermissionDenied) return <Gone />;
  return (
    <Page title={t("Something went wrong")}>
      <Card>
        <p role="alert">{plainWords(error)}</p>
        <button onClick={() => location.reload()}>{t("Try again")}</button>
      </Card>
    </Page>
  );
}

/** A screen words some texts as its module loads, so the module must wait for them. Joining needs no such screen. */
function Worded({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const loading = path.startsWith("/join/") ? undefined : laterTexts();
  if (loading) use(loading);
  return children;
}

export function App(): ReactNode {
  const [path] = usePath();
  return (
    <ErrorBoundary FallbackComponent={Failure} resetKeys={[path]}>
      <Updates />
      <Suspense fallback={<Loading />}>
        <Worded path={path}>
          <Router hook={usePath}>
            <Switch>
              <Route path="/" component={Home} />
              <Route path="/account" component={Account} />
              <Route path="/hosts" component={Hosts} />
              <Route<{ token: string }> path="/welcome/:token">
                {({ token }) => <Welcome token={token} />}
              </Route>
              <Route path="/dev/:token?" component={Dev} />
              {ROUTES}
              <Route component={NotFound} />
            </Switch>
          </Router>
        </Worded>
      </Suspense>
    </ErrorBoundary>
  );
}
