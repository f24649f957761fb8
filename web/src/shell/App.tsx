import { Suspense, use, type ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Route, Router, Switch } from "wouter";
import { PermissionDenied } from "../../../client/index.js";
import { playerSession } from "../backend/accounts.js";
import { flood } from "../flood/routes.js";
import { football } from "../football/routes.js";
import { market } from "../market/routes.js";
import { Card } from "../ui/Card.js";
import { Loading } from "../ui/Loading.js";
import { Gone } from "../ui/Member.js";
import { Page } from "../ui/Page.js";
import { plainWords, RefusalContext } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { Home, NotFound } from "./Home.js";
import { HostGate } from "./HostGate.js";
import { Join, JoinAsHost } from "./Join.js";
import { usePath, type GameScreens } from "./route.js";
import { SignedIn } from "./SignedIn.js";

const shell: GameScreens = {
  refusals: {},
  routes: { "/": Home, "/join/:id": Join, "/host/join/:id": JoinAsHost },
};

function Gate({ pattern, children }: { pattern: string; children: ReactNode }): ReactNode {
  if (!pattern.startsWith("/host/")) return <SignedIn session={use(playerSession())}>{children}</SignedIn>;
  return <HostGate role={pattern.startsWith("/host/football") ? "operator" : "host"}>{children}</HostGate>;
}

const ROUTES = [shell, flood, market, football].flatMap(({ routes, refusals }) =>
  Object.entries(routes).map(([pattern, Screen]) => (
    <Route<{ id?: string; tab?: string }> key={pattern} path={pattern}>
      {({ id = "", tab }) => (
        <RefusalContext value={refusals}>
          <Gate pattern={pattern}>
            <Screen key={id} id={id} tab={tab} />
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
      <Suspense fallback={<Loading />}>
        <Router hook={usePath}>
          <Switch>
            {ROUTES}
            <Route component={NotFound} />
          </Switch>
        </Router>
      </Suspense>
    </ErrorBoundary>
  );
}
