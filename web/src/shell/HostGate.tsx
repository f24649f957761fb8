import { use, type ReactNode } from "react";
import type { Role } from "../../../functions/src/core/index.js";
import { hostAccount } from "../backend/accounts.js";
import type { Login } from "../backend/login.js";
import { Card } from "../ui/Card.js";
import { Choice } from "../ui/fields.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { forgetHostedGames } from "./recentGames.js";
import { link } from "./route.js";
import { SignedIn } from "./SignedIn.js";
import { SignInForm, thenReload } from "./SignInForm.js";

export function SignInAsHost({ login, role }: { login: Login; role: Role }): ReactNode {
  const { firebase } = login;
  const title = role === "operator" ? t("Sign in as operator") : t("Sign in as host");
  return (
    <Page title={title} lead={t("Players need no account, only a join code.")}>
      <Card>
        <SignInForm
          login={login}
          enter={(email, password, form) =>
            firebase && form.has("isNew")
              ? firebase.createAccount(email, password)
              : login.signIn(email, password)
          }
        >
          {firebase && <Choice type="checkbox" name="isNew" label={t("Create a new account")} />}
        </SignInForm>
      </Card>
      {login.server && (
        <Card title={t("No account yet?")}>
          <p>
            {t(
              "The first host opens the link that the server printed when it started. Everyone else needs an invitation from a host.",
            )}
          </p>
        </Card>
      )}
    </Page>
  );
}

function AskForRole({ login: { user, firebase }, role }: { login: Login; role: Role }): ReactNode {
  return (
    <Page title={role === "operator" ? t("You need the operator role") : t("You need the host role")}>
      <Card>
        <p>
          {firebase
            ? t("Ask whoever runs this Firebase project to give it to you:")
            : t("Ask a host who has it for an invitation.")}
        </p>
        {firebase && (
          <code>
            roundkeeper grant {role} {user?.uid} --project {firebase.projectId}
          </code>
        )}
        <button onClick={() => location.reload()}>{t("Check again")}</button>
      </Card>
    </Page>
  );
}

/** Shows its screens to an account that has the role. */
export function HostGate({ role, children }: { role: Role; children: ReactNode }): ReactNode {
  const { login, session, roles } = use(hostAccount());
  if (!session) return <SignInAsHost login={login} role={role} />;
  return (
    <SignedIn session={session}>
      {roles.includes(role) ? (
        <div className="host">{children}</div>
      ) : (
        <AskForRole login={login} role={role} />
      )}
      {login.user?.email && (
        <footer>
          {login.user.email}
          {login.server && <a href={link("hosts")}>{t("Hosts and passwords")}</a>}
          <MoveButton quiet small send={() => thenReload(login.signOut().then(forgetHostedGames))}>
            {t("Sign out")}
          </MoveButton>
        </footer>
      )}
    </SignedIn>
  );
}
