import {
  createUserWithEmailAndPassword,
  signInWithEmailAndPassword,
  signOut,
  type Auth,
} from "firebase/auth";
import { use, type ReactNode } from "react";
import { hostAccount, type Role } from "../backend/accounts.js";
import { Card } from "../ui/Card.js";
import { Choice } from "../ui/fields.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { forgetHostedGames } from "./recentGames.js";
import { SignedIn } from "./SignedIn.js";
import { SignInForm, thenReload } from "./SignInForm.js";

function SignIn({ auth, role }: { auth: Auth; role: Role }): ReactNode {
  const title = role === "host" ? t("Sign in as host") : t("Sign in as operator");
  return (
    <Page title={title} lead={t("Players need no account, only a join code.")}>
      <Card>
        <SignInForm
          auth={auth}
          enter={(email, password, form) =>
            (form.has("isNew") ? createUserWithEmailAndPassword : signInWithEmailAndPassword)(
              auth,
              email,
              password,
            )
          }
        >
          <Choice type="checkbox" name="isNew" label={t("Create a new account")} />
        </SignInForm>
      </Card>
    </Page>
  );
}

function AskForRole({ auth, role }: { auth: Auth; role: Role }): ReactNode {
  return (
    <Page title={role === "host" ? t("You need the host role") : t("You need the operator role")}>
      <Card>
        <p>{t("Ask whoever runs this Firebase project to give it to you:")}</p>
        <code>
          roundkeeper grant {role} {auth.currentUser?.email} --project {auth.app.options.projectId}
        </code>
        <button onClick={() => location.reload()}>{t("Check again")}</button>
      </Card>
    </Page>
  );
}

/** Shows its screens to an account that has the role. On the emulators that is everyone. */
export function HostGate({ role, children }: { role: Role; children: ReactNode }): ReactNode {
  const { auth, session, roles } = use(hostAccount());
  if (!session) return <SignIn auth={auth} role={role} />;
  return (
    <SignedIn session={session}>
      {roles.includes(role) ? <div className="host">{children}</div> : <AskForRole auth={auth} role={role} />}
      {!session.emulators && (
        <footer>
          {auth.currentUser?.email}
          <MoveButton quiet small send={() => thenReload(signOut(auth).then(forgetHostedGames))}>
            {t("Sign out")}
          </MoveButton>
        </footer>
      )}
    </SignedIn>
  );
}
