// Where a link that works once leads: the first host's, an invitation, or one for a forgotten password.
import { use, type ReactNode } from "react";
import { hostLogin, playerLogin } from "../backend/accounts.js";
import { useAnswer } from "../backend/useLive.js";
import { Card } from "../ui/Card.js";
import { Field } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { Loading } from "../ui/Loading.js";
import { Page } from "../ui/Page.js";
import { plainWords } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { NotFound } from "./NotFound.js";
import { forgetHostedGames } from "./recentGames.js";
import { link } from "./route.js";
import { EmailField, NewPasswordField } from "./SignInForm.js";

export default function Welcome({ token }: { token: string }): ReactNode {
  const { server } = use(hostLogin());
  const offer = useAnswer(token, async () => server?.readLink(token).catch((error: Error) => error));
  if (offer === undefined) return <Loading />;
  if (offer === null) return <NotFound />;
  if (offer instanceof Error) {
    return (
      <Page title={t("This link does not work")}>
        <Card>
          <p role="alert">{plainWords(offer)}</p>
          <a href={link()}>{t("Go to the home page")}</a>
        </Card>
      </Page>
    );
  }

  const { email, isForHost } = offer;
  async function accept(form: Entries): Promise<void> {
    const account = isForHost ? server : (await playerLogin()).server;
    await account?.acceptLink(token, form.text("email").trim(), form.text("password"));
    if (isForHost) forgetHostedGames();
    location.replace(link());
    location.reload();
  }
  return (
    <Page
      title={email ? t("Choose a new password") : t("Become a host")}
      lead={
        email
          ? t("Every other device is then signed out.")
          : t("You will sign in with this address and password. No mail is ever sent to it.")
      }
    >
      <Card>
        <Form
          submit={email ? t("Save the password") : t("Become a host")}
          initial={{ email: email ?? "" }}
          send={accept}
        >
          <EmailField readOnly={email !== null} />
          {email ? (
            <NewPasswordField />
          ) : (
            <Field
              label={t("Password")}
              hint={t("Choose one. If this address has an account here already, give its password.")}
              name="password"
              type="password"
              autoComplete="new-password"
              required
            />
          )}
        </Form>
      </Card>
    </Page>
  );
}
