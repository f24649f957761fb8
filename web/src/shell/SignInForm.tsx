import type { ReactNode } from "react";
import type { ServerAccount } from "../../../client/server/index.js";
import type { Login } from "../backend/login.js";
import { Card } from "../ui/Card.js";
import { Field } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { MoveButton } from "../ui/MoveButton.js";
import type { Notice } from "../ui/notice.js";
import type { Question } from "../ui/Question.js";
import { t } from "../ui/text.js";

/** An account is opened once for each load of the page. */
export async function thenReload(change: Promise<unknown>): Promise<void> {
  await change;
  location.reload();
}

export function EmailField({ readOnly }: { readOnly?: boolean }): ReactNode {
  return (
    <Field
      label={t("Email address")}
      name="email"
      type="email"
      autoComplete="username"
      readOnly={readOnly}
      required
    />
  );
}

export function NewPasswordField(): ReactNode {
  return (
    <Field label={t("New password")} name="password" type="password" autoComplete="new-password" required />
  );
}

async function helpWithPassword({ firebase }: Login, email: string): Promise<Notice> {
  if (!firebase) {
    const text = t(
      "This server sends no mail. Ask whoever runs it for a link with which you can choose a new password.",
    );
    return { tone: "good", text };
  }
  await firebase.sendPasswordReset(email);
  return {
    tone: "good",
    text: t("If that address has an account, an email to reset its password is on its way."),
  };
}

interface SignInFormProps {
  readonly login: Login;
  /** Left out, it signs in. */
  readonly enter?: (email: string, password: string, form: Entries) => Promise<unknown>;
  readonly confirm?: Question;
  readonly children?: ReactNode;
}

export function SignInForm({
  login,
  enter = (email, password) => login.signIn(email, password),
  confirm,
  children,
}: SignInFormProps): ReactNode {
  const { firebase } = login;
  return (
    <Form
      submit={t("Sign in")}
      confirm={() => confirm}
      send={(form) => thenReload(enter(form.text("email").trim(), form.text("password"), form))}
      buttons={
        firebase && (
          <MoveButton quiet confirm={confirm} send={() => thenReload(firebase.signInWithGoogle())}>
            {t("Sign in with Google")}
          </MoveButton>
        )
      }
    >
      {(draft) => (
        <>
          <EmailField />
          <Field
            label={t("Password")}
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
          {children}
          <div>
            <MoveButton quiet small send={() => helpWithPassword(login, draft.text("email").trim())}>
              {t("I forgot my password")}
            </MoveButton>
          </div>
        </>
      )}
    </Form>
  );
}

export function ChangePassword({ server }: { server: ServerAccount }): ReactNode {
  return (
    <Card title={t("Change your password")}>
      <p>{t("Every other device is then signed out.")}</p>
      <Form
        submit={t("Save the password")}
        send={(form) => thenReload(server.changePassword(form.text("old"), form.text("password")))}
      >
        <Field
          label={t("Current password")}
          name="old"
          type="password"
          autoComplete="current-password"
          required
        />
        <NewPasswordField />
      </Form>
    </Card>
  );
}
