import { useState, type ReactNode } from "react";
import type { FootballWorldContract, Payload } from "../../../client/common.js";

import { link, parameter } from "../shell/route.js";
import type { Sent } from "../shell/useMove.js";
import { Card } from "../ui/Card.js";
import { Field, Select } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { Loading } from "../ui/Loading.js";
import { Gone } from "../ui/Member.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import type { FormerChairman, Style, WorldProps } from "./documents.js";
import { atFields } from "./refusals.js";
import { STYLES } from "./wording.js";

// The world lists the nations that this accepts.
type Nation = Payload<FootballWorldContract, "foundClub">["nation"];

const NAME_FIELD = { "bad-name": "name" };

function FoundClub({ world, root }: WorldProps): ReactNode {
  const found = (form: Entries): Sent =>
    atFields(
      NAME_FIELD,
      world.act("foundClub", {
        name: form.text("name"),
        nation: form.text("nation") as Nation,
        kit: { primary: form.text("primary"), secondary: form.text("secondary") },
        code: form.optionalText("code"),
      }),
    );
  const nations = root.nations.toSorted().map((nation) => [nation, nation] as const);
  return (
    <Page game="football" title={t("Found your club")} lead={t("{name} · Step 1 of 2", { name: root.name })}>
      {root.status === "building" ? (
        <Loading ifSlow={t("The world’s other clubs are still being founded.")} />
      ) : (
        <Card>
          <Form submit={t("Found the club")} send={found} keptAs={`${world.id} founding`}>
            <Field label={t("Club name")} name="name" hint={t("From 3 to 50 characters.")} required />
            <Select
              label={t("Home nation")}
              name="nation"
              hint={t("Most of your players come from there.")}
              options={nations}
              defaultValue="England"
            />
            <div className="pair">
              <Field label={t("Shirt colour")} name="primary" type="color" defaultValue="#c8102e" />
              <Field label={t("Trim colour")} name="secondary" type="color" defaultValue="#ffffff" />
            </div>
            {root.inviteOnly && (
              <Field
                label={t("Join code")}
                name="code"
                className="code"
                defaultValue={parameter("code")}
                required
              />
            )}
          </Form>
          <small>
            {t(
              "Did you have a club here on another phone? Ask the operator for a rejoin code, and enter it on {page}.",
              {
                page: <a href={link()}>{t("the home page")}</a>,
              },
            )}
          </small>
        </Card>
      )}
    </Page>
  );
}

/** Someone who has lost their club hears why, before they are offered a new one. */
export function WithoutClub({ former, ...props }: WorldProps & { former: FormerChairman | null }): ReactNode {
  const [isStartingAgain, setIsStartingAgain] = useState(false);

  if (former === null || isStartingAgain) return <FoundClub {...props} />;
  const club = former.clubName;
  return (
    <Gone game="football" title={t("You no longer run {club}", { club })}>
      <p>
        {former.reason === "moved"
          ? t(
              "Someone entered its rejoin code on another device, and runs the club from there. If that was not you, ask the operator for a new rejoin code.",
            )
          : t("The operator has handed it to the computer. You can start again with a new club.")}
      </p>
      {props.root.inviteOnly && (
        <p>{t("A new club needs the world’s present join code, which the operator has.")}</p>
      )}
      <button className="quiet" onClick={() => setIsStartingAgain(true)}>
        {t("Found a new club")}
      </button>
    </Gone>
  );
}

export function AppointManager({ world, root }: WorldProps): ReactNode {
  const appoint = (form: Entries): Sent =>
    atFields(
      NAME_FIELD,
      world.act("appointManager", { name: form.text("name"), style: form.text("style") as Style }),
    );
  return (
    <Page
      game="football"
      title={t("Name your manager")}
      lead={t("{name} · Step 2 of 2", { name: root.name })}
    >
      <Card>
        <Form submit={t("Appoint the manager")} send={appoint} initial={{ style: "possession" }}>
          <Field label={t("Manager’s name")} name="name" hint={t("From 2 to 50 characters.")} required />
          <Select
            label={t("Playing style")}
            name="style"
            hint={root.league ? t("You can change it before any match.") : undefined}
            options={STYLES}
          />
        </Form>
      </Card>
    </Page>
  );
}
