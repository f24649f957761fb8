// A player's account is anonymous, and lives in one browser. Linking keeps its id, and so all of its seats.
import { use, useEffect, type ReactNode } from "react";
import { isReadyForGoogle, playerLogin } from "../backend/accounts.js";
import type { Login } from "../backend/login.js";
import { site } from "../backend/site.js";
import { Card } from "../ui/Card.js";
import { Form, type Entries } from "../ui/Form.js";
import { Loading } from "../ui/Loading.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { recentGames, shareRecentGames } from "./recentGames.js";
import { link } from "./route.js";
import { ChangePassword, EmailField, NewPasswordField, SignInForm, thenReload } from "./SignInForm.js";

function Link({ login }: { login: Login }): ReactNode {
  const { firebase } = login;
  const finish = (linking: Promise<unknown>): Promise<void> =>
    thenReload(linking.then(() => shareRecentGames().catch(console.warn)));
  const withPassword = (form: Entries): Promise<void> =>
    finish(login.addPassword(form.text("email").trim(), form.text("password")));
  return (
    <Card title={t("Keep your games")}>
      <p>
        {t(
          "Your games live in this browser alone. Link them to an account, and you can carry on from any device. Hosts and players do not see your address.",
        )}
      </p>
      <Form
        submit={t("Link my games")}
        send={withPassword}
        buttons={
          firebase && (
            <MoveButton quiet send={() => finish(firebase.linkGoogle())}>
              {t("Link to Google")}
            </MoveButton>
          )
        }
      >
        <EmailField />
        <NewPasswordField />
      </Form>
    </Card>
  );
}

function SignIn({ login }: { login: Login }): ReactNode {
  const games = recentGames(login.user?.uid).filter(({ href }) => !href.startsWith("#/host/")).length;
  const confirm = {
    title: t("Leave this browser’s games behind?"),
    body: t(
      "This browser has {games, plural, one {# game} other {# games}} that no account is linked to. If you sign in, only a host can give you those places back.",
      { games },
    ),
    yes: t("Sign in anyway"),
  };
  return (
    <Card title={t("Already linked?")}>
      <SignInForm login={login} confirm={games > 0 ? confirm : undefined} />
    </Card>
  );
}

function Linked({ login, email }: { login: Login; email: string }): ReactNode {
  return (
    <Card title={t("Signed in as {email}", { email })}>
      <p>
        {t("On another device, open {site}, choose “Carry on from another device”, and sign in.", {
          site: location.host,
        })}
      </p>
      <div className="buttons">
        <a className="button" href={link()}>
          {t("Back to your games")}
        </a>
        <MoveButton quiet send={() => thenReload(login.signOut())}>
          {t("Sign out")}
        </MoveButton>
      </div>
    </Card>
  );
}

export default function Account(): ReactNode {
  const login = use(playerLogin());
  const mustReload = use(site()).firebase?.emulators === null && !isReadyForGoogle;
  useEffect(() => {
    if (mustReload) location.reload();
  }, [mustReload]);
  if (mustReload) return <Loading />;
  const { user, server } = login;
  return (
    <Page title={t("Carry on from another device")}>
      {user && !user.email && <Link login={login} />}
      {user?.email ? <Linked login={login} email={user.email} /> : <SignIn login={login} />}
      {user?.email && server && <ChangePassword server={server} />}
    </Page>
  );
}
