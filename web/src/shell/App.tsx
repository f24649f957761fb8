import { Suspense, use, type ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Route, Router, Switch } from "wouter";
import { PermissionDenied } from "../../../client/index.js";
import { playerAuth, playerSession } from "../backend/accounts.js";
import { flood } from "../flood/routes.js";
import { football } from "../football/routes.js";
import { market } from "../market/routes.js";
import { Card } from "../ui/Card.js";
import { Loading } from "../ui/Loading.js";
import { Gone } from "../ui/Member.js";
import { Page } from "../ui/Page.js";
import { plainWords, RefusalContext } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { Account } from "./Account.js";
import { Home, NotFound } from "./Home.js";
import { HostGate } from "./HostGate.js";
import { Join, JoinAsHost } from "./Join.js";
import { usePath, type GameScreens } from "./route.js";
import { SignedIn } from "./SignedIn.js";
import { Updates } from "./Updates.js";

const shell: GameScreens = {
  refusals: {},
  routes: { "/join/:id": Join, "/host/join/:id": JoinAsHost },
};

/** Where a player joins a game. No other screen creates an account. */
const DOORS = /^\/(join|football)/;

function Gate({ pattern, children }: { pattern: string; children: ReactNode }): ReactNode {
  if (pattern.startsWith("/host/")) {
    return <HostGate role={pattern.startsWith("/host/football") ? "operator" : "host"}>{children}</HostGate>;
  }
  if (!use(playerAuth()).currentUser && !DOORS.test(pattern)) return <Gone />;
  return <SignedIn session={use(playerSession())}>{children}</SignedIn>;
}

/** The router decodes all but the characters that have a meaning in an address. */
const unescape = (id: string): string => id.replace(/%[2-4][\dA-F]/gi, decodeURIComponent);

const ROUTES = [shell, flood, market, football].flatMap(({ routes, refusals }) =>
  Object.entries(routes).map(([pattern, Screen]) => (
    <Route<{ id?: string; tab?: string }> key={pattern} path={pattern}>
      {({ id = "", tab }) => (
        <RefusalContext value={refusals}>
          <Gate pattern={pattern}>
            <Screen key={id} id={unescape(id)} tab={tab} />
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

export function App(): ReactNode {
  const [path] = usePath();
  return (
    <ErrorBoundary FallbackComponent={Failure} resetKeys={[path]}>
      <Updates />
      <Suspense fallback={<Loading />}>
        <Router hook={usePath}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/account" component={Account} />
            {ROUTES}
            <Route component={NotFound} />
          </Switch>
        </Router>
      </Suspense>
    </ErrorBoundary>
  );
}
