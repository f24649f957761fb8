import { useState, type ReactNode } from "react";
import { useClient } from "../../../backend/session.js";
import { link } from "../../../shell/route.js";
import { Card } from "../../../ui/Card.js";
import { Download } from "../../../ui/Download.js";
import { Select } from "../../../ui/fields.js";
import { dateTime } from "../../../ui/format.js";
import { addressOf, ChangeCode } from "../../../ui/Invite.js";
import { MoveButton } from "../../../ui/MoveButton.js";
import { Page } from "../../../ui/Page.js";
import { Fold, FoldedRow, Rows } from "../../../ui/Rows.js";
import { t } from "../../../ui/text.js";
import { Balance } from "./Balance.js";
import { workbookFile } from "./files.js";
import { useScenarios, type Listed } from "./library.js";
import { Upload } from "./Upload.js";

function Start({ scenarios }: { scenarios: readonly Listed[] }): ReactNode {
  const [picked, setPicked] = useState<string>();
  const chosen = scenarios.find(({ id }) => id === picked) ?? scenarios[0];
  return (
    <Card title={t("1. Download a scenario to change")}>
      <Select
        label={t("Start from")}
        hint={t("The workbook’s first sheet explains the others.")}
        options={scenarios.map(({ id, name }) => [id, name] as const)}
        value={chosen?.id}
        onChange={({ target }) => setPicked(target.value)}
      />
      {chosen && (
        <Download file={async () => workbookFile(chosen.name, await chosen.load())}>
          {t("Download the workbook")}
        </Download>
      )}
    </Card>
  );
}

function Sharing({ id, name, shareCode }: { id: string; name: string; shareCode: string }): ReactNode {
  const stored = useClient().floodScenario(id);
  const confirm = {
    title: t("Remove {name}?", { name }),
    body: t("It leaves your list. Workshops that use it go on, and colleagues who have it keep it."),
    yes: t("Remove {name}", { name }),
    grave: true,
  };
  return (
    <Fold title={t("Share or remove")}>
      <p>{t("With this link, a colleague who has the host role gets it too.")}</p>
      <code>{addressOf("host", "join", shareCode)}</code>
      <div className="buttons">
        <ChangeCode code={shareCode} send={() => stored.act("changeCode", {})} />
        <MoveButton quiet small confirm={confirm} send={() => stored.act("leave", {})}>
          {t("Remove from my scenarios")}
        </MoveButton>
      </div>
    </Fold>
  );
}

export default function Scenarios(): ReactNode {
  const scenarios = useScenarios();
  const parent = { href: link("host", "flood"), title: t("Workshops") };
  return (
    <Page
      game="flood"
      title={t("Scenarios")}
      lead={t("Download one, change it in Excel, and upload it.")}
      parent={parent}
    >
      <Upload intro={<Start scenarios={scenarios} />} />
      <Card title={t("Your scenarios, and their balance")}>
        <Rows>
          {scenarios.map(({ id, name, load, stored }) => (
            <FoldedRow
              key={id}
              title={name}
              about={stored ? dateTime(Number(stored.createdAt)) : t("Comes with the app")}
            >
              {stored && <Sharing id={id} name={name} shareCode={stored.shareCode} />}
              <Balance id={id} load={load} />
            </FoldedRow>
          ))}
        </Rows>
      </Card>
    </Page>
  );
}
