import {
  browserPopupRedirectResolver,
  createUserWithEmailAndPassword,
  GoogleAuthProvider,
  signInWithEmailAndPassword,
  signInWithPopup,
  signOut,
  type Auth,
} from "firebase/auth";
import { use, type ReactNode } from "react";
import { hostAccount, type Role } from "../backend/accounts.js";
import { Card } from "../ui/Card.js";
import { Choice, Field } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page } from "../ui/Page.js";
import { SignedIn } from "./SignedIn.js";

/** An account is opened once for each load of the page. */
async function thenReload(change: Promise<unknown>): Promise<void> {
  await change;
  location.reload();
}

function SignIn({ auth, role }: { auth: Auth; role: Role }): ReactNode {
  function withPassword(form: Entries): Promise<void> {
    const enter = form.has("isNew") ? createUserWithEmailAndPassword : signInWithEmailAndPassword;
    return thenReload(enter(auth, form.text("email"), form.text("password")));
  }
  const withGoogle = (): Promise<void> =>
    thenReload(signInWithPopup(auth, new GoogleAuthProvider(), browserPopupRedirectResolver));
  return (
    <Page title={`Sign in as ${role}`} lead="Players need no account, only a join code.">
      <Card>
        <Form submit="Sign in" send={withPassword}>
          <Field label="Email address" name="email" type="email" autoComplete="username" required />
          <Field label="Password" name="password" type="password" autoComplete="current-password" required />
          <Choice type="checkbox" name="isNew" label="Create a new account" />
        </Form>
        <MoveButton quiet send={withGoogle}>
          Sign in with Google
        </MoveButton>
      </Card>
    </Page>
  );
}

function AskForRole({ auth, role }: { auth: Auth; role: Role }): ReactNode {
  return (
    <Page title={`You need the ${role} role`}>
      <Card>
        <p>Ask whoever runs this Firebase project to give it to you:</p>
        <code>
          roundkeeper grant {role} {auth.currentUser?.uid} --project {auth.app.options.projectId}
        </code>
        <button onClick={() => location.reload()}>Check again</button>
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
          <MoveButton quiet small send={() => thenReload(signOut(auth))}>
            Sign out
          </MoveButton>
        </footer>
      )}
    </SignedIn>
  );
}
