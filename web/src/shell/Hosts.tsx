// On Roundkeeper's own server, hosts look after their accounts themselves.
import { QRCodeSVG } from "qrcode.react";
import { use, useState, type ReactNode } from "react";
import type { Account, ServerAccount } from "../../../client/server/index.js";
import { hostLogin } from "../backend/accounts.js";
import { useAnswer } from "../backend/useLive.js";
import { Card } from "../ui/Card.js";
import { Field } from "../ui/fields.js";
import { Form } from "../ui/Form.js";
import { addressOf } from "../ui/Invite.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page } from "../ui/Page.js";
import { FieldError } from "../ui/problems.js";
import { Row, Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import { NotFound } from "./NotFound.js";
import { SignInAsHost } from "./HostGate.js";
import { ChangePassword, thenReload } from "./SignInForm.js";

function OneTimeLink({ token }: { token: string | undefined }): ReactNode {
  if (!token) return null;
  const address = addressOf("welcome", token);
  return (
    <div className="stack" role="status">
      <QRCodeSVG value={address} size={148} marginSize={3} title={t("QR code of the link")} />
      <code>{address}</code>
      <small>{t("It works once, within a week. Give it to that person alone.")}</small>
    </div>
  );
}

function Invitation({ server, roles }: { server: ServerAccount; roles: Account["roles"] }): ReactNode {
  const [token, setToken] = useState<string>();
  return (
    <Card title={t("Invite a host")}>
      <p>
        {t(
          "They can then open games of their own. To let them into one of yours, give them its host code too.",
        )}
      </p>
      <MoveButton send={async () => setToken(await server.invite(roles))}>
        {t("Make an invitation")}
      </MoveButton>
      <OneTimeLink token={token} />
    </Card>
  );
}

function ForgottenPassword({ server }: { server: ServerAccount }): ReactNode {
  const [token, setToken] = useState<string>();
  async function makeLink(email: string): Promise<void> {
    setToken(undefined);
    const made = await server.passwordLink(email).catch((error: Error & { code?: string }) => {
      throw error.code === "auth/user-not-found"
        ? new FieldError("email", t("No account has this address."))
        : error;
    });
    setToken(made);
  }
  return (
    <Card title={t("Someone forgot their password")}>
      <Form submit={t("Make a link")} send={(form) => makeLink(form.text("email"))}>
        <Field label={t("Their email address")} name="email" type="email" required />
      </Form>
      <OneTimeLink token={token} />
    </Card>
  );
}

function OtherHosts({ server }: { server: ServerAccount }): ReactNode {
  const others = useAnswer("hosts", () => server.hosts())?.filter(({ uid }) => uid !== server.current?.uid);
  if (!others?.length) return null;
  return (
    <Card title={t("Other hosts")}>
      <Rows>
        {others.map(({ uid, email }) => (
          <Row
            key={uid}
            title={email}
            after={
              <MoveButton
                quiet
                small
                label={t("Remove {email}", { email })}
                confirm={{
                  title: t("Remove {email}?", { email }),
                  body: t(
                    "They lose the way into their games at once. The games stay, and a new invitation gives them back.",
                  ),
                  yes: t("Remove"),
                }}
                send={() => thenReload(server.revokeRoles(uid))}
              >
                {t("Remove")}
              </MoveButton>
            }
          />
        ))}
      </Rows>
    </Card>
  );
}

export default function Hosts(): ReactNode {
  const login = use(hostLogin());
  const { server } = login;
  if (!server) return <NotFound />;
  if (!server.current) return <SignInAsHost login={login} role="host" />;
  const { email, roles, isOwner } = server.current;
  return (
    <Page title={t("Hosts and passwords")} lead={t("Signed in as {email}", { email })}>
      {roles.length > 0 && <Invitation server={server} roles={roles} />}
      {isOwner && <OtherHosts server={server} />}
      {isOwner && <ForgottenPassword server={server} />}
      <ChangePassword server={server} />
    </Page>
  );
}
