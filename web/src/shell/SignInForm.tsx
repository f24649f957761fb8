import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  sendPasswordResetEmail,
  signInWithPopup,
  type Auth,
} from "firebase/auth";
import type { ReactNode } from "react";
import { Field } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { MoveButton } from "../ui/MoveButton.js";
import type { Question } from "../ui/Question.js";
import { t } from "../ui/text.js";

/** An account is opened once for each load of the page. */
export async function thenReload(change: Promise<unknown>): Promise<void> {
  await change;
  location.reload();
}

interface SignInFormProps {
  readonly auth: Auth;
  readonly enter: (email: string, password: string, form: Entries) => Promise<unknown>;
  readonly confirm?: Question;
  readonly children?: ReactNode;
}

export function SignInForm({ auth, enter, confirm, children }: SignInFormProps): ReactNode {
  const withGoogle = (): Promise<void> =>
    thenReload(signInWithPopup(auth, new GoogleAuthProvider(), browserPopupRedirectResolver));
  return (
    <Form
      submit={t("Sign in")}
      confirm={() => confirm}
      send={(form) => thenReload(enter(form.text("email").trim(), form.text("password"), form))}
      buttons={
        <MoveButton quiet confirm={confirm} send={withGoogle}>
          {t("Sign in with Google")}
        </MoveButton>
      }
    >
      {(draft) => (
        <>
          <Field label={t("Email address")} name="email" type="email" autoComplete="username" required />
          <Field
            label={t("Password")}
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
          {children}
          <div>
            <MoveButton
              quiet
              small
              done={t("If that address has an account, an email to reset its password is on its way.")}
              send={() => sendPasswordResetEmail(auth, draft.text("email").trim())}
            >
              {t("I forgot my password")}
            </MoveButton>
          </div>
        </>
      )}
    </Form>
  );
}
