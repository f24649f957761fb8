import type { ReactNode } from "react";
import { Card, Columns } from "../../ui/Card.js";
import { Field } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { Invite } from "../../ui/Invite.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import { ClubRow } from "../ClubPage.js";
import type { Club, WorldProps } from "../documents.js";
import { Paged } from "../Paged.js";
import { peoplesClubs, rejoinCodesOf } from "../queries.js";
import { atFields } from "../refusals.js";
import { ClubList, useNameSearch } from "../transfers/Search.js";
import { useLive, useList } from "../../backend/useLive.js";
import { dateText } from "../wording.js";

type ManageProps = WorldProps & { readonly clubId: string; readonly club: Club };

function ChairmanMoves({ world, root, clubId, club: { name } }: ManageProps): ReactNode {
  const code = useLive(world.views("rejoinCodes", rejoinCodesOf(clubId)))?.[0]?.id;
  const handOver = {
    title: t("Hand {name} to the computer?", { name }),
    body: [
      t("Its chairman loses the club, with its players and its cash, for good."),
      root.inviteOnly
        ? t("The join code changes, so they cannot come back with the old one.")
        : t("They may found a new one."),
    ].join(" "),
    yes: t("Hand it over"),
    grave: true,
  };
  return (
    <>
      {code && (
        <>
          <p>
            {t(
              "Give this code to the chairman alone. It works once, and moves {name} to the device that enters it.",
              {
                name,
              },
            )}
          </p>
          <Invite code={code} />
        </>
      )}
      <div className="buttons">
        <MoveButton
          quiet
          small
          done={code ? t("The code no longer works.") : undefined}
          send={() => world.act("issueRejoinCode", { clubId, revoke: Boolean(code) })}
        >
          {code ? t("Cancel the rejoin code") : t("Issue a rejoin code")}
        </MoveButton>
        <MoveButton
          quiet
          small
          confirm={handOver}
          done={t("The computer now runs {name}.", { name })}
          send={() => world.act("handToNpc", { clubId })}
        >
          {t("Hand it to the computer")}
        </MoveButton>
      </div>
    </>
  );
}

export function ManageClub(props: ManageProps): ReactNode {
  const { world, clubId, club } = props;
  return (
    <Card title={t("As the operator")}>
      <Form
        inline
        submit={t("Rename")}
        held={{ name: club.name }}
        send={(form) =>
          atFields({ "bad-name": "name" }, world.act("renameClub", { clubId, name: form.text("name") }))
        }
      >
        <Field label={t("Club name")} name="name" required />
      </Form>
      {club.manager && (
        <Form
          inline
          quiet
          submit={t("Rename the manager")}
          held={{ name: club.manager.name }}
          send={(form) =>
            atFields({ "bad-name": "name" }, world.act("renameManager", { clubId, name: form.text("name") }))
          }
        >
          <Field label={t("Manager’s name")} name="name" required />
        </Form>
      )}
      {!club.npc && <ChairmanMoves key={clubId} {...props} />}
    </Card>
  );
}

export function Clubs(props: WorldProps): ReactNode {
  const { world, base } = props;
  const [form, search] = useNameSearch(`${world.id} clubs`, t("Name of a club"));
  const away = useList(world.views("members"))?.filter(({ awaySince }) => awaySince);
  const noteOn = (clubId: string): string | undefined => {
    const since = away?.find(({ seat }) => seat === clubId)?.awaySince;
    return since && t("away since {date}", { date: dateText(since) });
  };
  return (
    <Columns>
      <Card title={t("People’s clubs")}>
        <Paged
          upTo={(limit) => world.views("clubs", { ...peoplesClubs, limit })}
          empty={t("Nobody has founded a club yet.")}
        >
          {(clubs) =>
            clubs.map(({ id, data }) => (
              <ClubRow key={id} base={base} id={id} club={data} note={noteOn(id)} />
            ))
          }
        </Paged>
      </Card>
      <Card title={t("All clubs")}>
        {form}
        <ClubList {...props} search={search} />
      </Card>
    </Columns>
  );
}
