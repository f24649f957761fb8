// A player's account is anonymous, and lives in one browser. Linking keeps its id, and so all of its seats.
import {
  browserPopupRedirectResolver,
  EmailAuthProvider,
  GoogleAuthProvider,
  linkWithCredential,
  linkWithPopup,
  signInWithEmailAndPassword,
  signOut,
  type Auth,
  type User,
} from "firebase/auth";
import { use, useEffect, type ReactNode } from "react";
import { isReadyForGoogle, playerAuth, site } from "../backend/accounts.js";
import { Card } from "../ui/Card.js";
import { Field } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { Loading } from "../ui/Loading.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { recentGames, shareRecentGames } from "./recentGames.js";
import { link } from "./route.js";
import { SignInForm, thenReload } from "./SignInForm.js";

function Link({ user }: { user: User }): ReactNode {
  const finish = (linking: Promise<unknown>): Promise<void> =>
    thenReload(linking.then(() => shareRecentGames().catch(console.warn)));
  const withPassword = (form: Entries): Promise<void> =>
    finish(
      linkWithCredential(
        user,
        EmailAuthProvider.credential(form.text("email").trim(), form.text("password")),
      ),
    );
  const withGoogle = (): Promise<void> =>
    finish(linkWithPopup(user, new GoogleAuthProvider(), browserPopupRedirectResolver));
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
          <MoveButton quiet send={withGoogle}>
            {t("Link to Google")}
          </MoveButton>
        }
      >
        <Field label={t("Email address")} name="email" type="email" autoComplete="username" required />
        <Field
          label={t("New password")}
          name="password"
          type="password"
          autoComplete="new-password"
          required
        />
      </Form>
    </Card>
  );
}

function SignIn({ auth }: { auth: Auth }): ReactNode {
  const games = recentGames(auth.currentUser?.uid).filter(({ href }) => !href.startsWith("#/host/")).length;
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
      <SignInForm
        auth={auth}
        confirm={games > 0 ? confirm : undefined}
        enter={(email, password) => signInWithEmailAndPassword(auth, email, password)}
      />
    </Card>
  );
}

function Linked({ auth, user }: { auth: Auth; user: User }): ReactNode {
  return (
    <Card title={t("Signed in as {email}", { email: user.email })}>
      <p>
        {t("On another device, open {site}, choose “Carry on from another device”, and sign in.", {
          site: location.host,
        })}
      </p>
      <div className="buttons">
        <a className="button" href={link()}>
          {t("Back to your games")}
        </a>
        <MoveButton quiet send={() => thenReload(signOut(auth))}>
          {t("Sign out")}
        </MoveButton>
      </div>
    </Card>
  );
}

export function Account(): ReactNode {
  const auth = use(playerAuth());
  const mustReload = !use(site()).emulators && !isReadyForGoogle;
  useEffect(() => {
    if (mustReload) location.reload();
  }, [mustReload]);
  if (mustReload) return <Loading />;
  const user = auth.currentUser;
  return (
    <Page title={t("Carry on from another device")}>
      {user?.isAnonymous && <Link user={user} />}
      {user && !user.isAnonymous ? <Linked auth={auth} user={user} /> : <SignIn auth={auth} />}
    </Page>
  );
}
