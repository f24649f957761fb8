import { personKey } from "../../../../functions/src/market/index.js";
import { useState, type ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Badge, Card } from "../../ui/Card.js";
import { Field, Select } from "../../ui/fields.js";
import { dateTime, dotted, money, percent } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { FoldedRow, Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { Participant, StudyProps } from "../documents.js";
import { HostMoves } from "../HostMoves.js";
import { seatName } from "../wording.js";
import { latestParticipants, PAGE } from "./queries.js";

const STATUSES: Record<Participant["status"], string> = {
  reading: t("Reading"),
  "not-ready": t("Not ready"),
  waiting: t("Waiting"),
  playing: t("Playing"),
  finished: t("Finished"),
  "dropped-out": t("Dropped out"),
  released: t("Sent home"),
  left: t("Left"),
  "failed-quiz": t("Failed the quiz"),
  declined: t("Declined"),
  removed: t("Removed"),
  erased: t("Erased"),
};

type PersonProps = StudyProps & { readonly person: Participant };

const isAnonymous = ({ status }: Participant): boolean => status === "erased" || status === "declined";

/** Where no platform gave an id, the account's stands in, which means nothing to a researcher. */
const nameOf = (person: Participant): string =>
  isAnonymous(person) || person.hasPlatformId === false
    ? t("Participant {number}", { number: person.number })
    : person.seat;

function Moves({ study, root, person }: PersonProps): ReactNode {
  const { seat: participantId, status, payment, duplicate } = person;
  const name = nameOf(person);
  const inCurrency = (amount = 0): string => money(amount, root.pay.currency);
  const owed = inCurrency(payment?.total);
  const remove = {
    title: t("Remove {name}?", { name }),
    body: (
      <>
        <p>
          {t(
            "They are out of the study for good, with the completion code of someone removed. Their data stay.",
          )}
        </p>
        <p>
          {payment
            ? t("They are owed {owed} now, and lose their bonus of {bonus}.", {
                owed,
                bonus: inCurrency(payment.bonus),
              })
            : t("They earn no bonus, and are owed at most the show-up fee of {fee}.", {
                fee: inCurrency(root.pay.showUpFee),
              })}
        </p>
      </>
    ),
    yes: t("Remove {name}", { name }),
    grave: true,
  };
  const removeDuplicate = {
    ...remove,
    title: t("Remove {name} as a duplicate?", { name }),
    body: t(
      "For someone’s second entry. They are out of the study for good, and are owed nothing instead of {owed}.",
      {
        owed: payment ? owed : inCurrency(root.pay.showUpFee),
      },
    ),
  };
  const erase = {
    title: t("Erase {name}?", { name }),
    body: (
      <>
        <p>
          {t(
            "Their id, link parameters and answers are erased for good, and their rows leave the exports. Others’ scores stay as they are.",
          )}
        </p>
        {payment && payment.total > 0 && (
          <p>
            {t("They are owed {owed}. Pay that first: afterwards you cannot tell who they were.", { owed })}
          </p>
        )}
      </>
    ),
    yes: t("Erase for good"),
    grave: true,
  };
  return (
    <HostMoves issueRejoinCode={() => study.act("issueRejoinCode", { participantId })}>
      {status !== "removed" && (
        <MoveButton quiet small confirm={remove} send={() => study.act("remove", { participantId })}>
          {t("Remove")}
        </MoveButton>
      )}
      {!duplicate && (
        <MoveButton
          quiet
          small
          confirm={removeDuplicate}
          send={() => study.act("remove", { participantId, duplicate: true })}
        >
          {t("Remove as a duplicate")}
        </MoveButton>
      )}
      <MoveButton
        quiet
        small
        confirm={erase}
        done={t("Their data have been erased.")}
        send={() => study.act("erase", { participantId })}
      >
        {t("Erase their data")}
      </MoveButton>
    </HostMoves>
  );
}

function Person(props: PersonProps): ReactNode {
  const { person } = props;
  const { status, market, payment, points, completionCode: code, turnShare, joinedAt, duplicate } = person;
  const line = {
    title: nameOf(person),
    about: dotted(
      code && t("Code {code}", { code }),
      points !== null && t("{points, plural, one {# point} other {# points}}", { points }),
      payment && money(payment.total, payment.currency),
      duplicate && t("Duplicate"),
    ),
    after: <Badge tone={status === "finished" ? "good" : undefined}>{STATUSES[status]}</Badge>,
  };
  if (isAnonymous(person)) return <Row {...line} />;
  return (
    <FoldedRow {...line}>
      <small>
        {dotted(
          t("Arrived {time}", { time: dateTime(joinedAt.getTime()) }),
          market && t("{seat} in market {group}", { seat: seatName(market), group: market.group }),
          typeof turnShare === "number" && t("Took {share} of their turns", { share: percent(turnShare) }),
        )}
      </small>
      <Moves {...props} />
    </FoldedRow>
  );
}

function Found({ id, ...props }: StudyProps & { id: string }): ReactNode {
  const people = useList(props.study.views("participants", { where: [["idKey", "==", personKey(id)]] }));
  return (
    <Rows empty={t("Nobody has this id, or their data has been erased.")}>
      {people?.map((person) => (
        <Person key={person.number} {...props} person={person} />
      ))}
    </Rows>
  );
}

function Listed({ status, ...props }: StudyProps & { status: string }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const people = useList(props.study.views("participants", latestParticipants(status, limit)));
  return (
    <>
      <Rows empty={t("Nobody yet.")}>
        {people?.map((person) => (
          <Person key={person.number} {...props} person={person} />
        ))}
      </Rows>
      {people?.length === limit && (
        <button className="quiet" onClick={() => setLimit(limit * 2)}>
          {t("Show more")}
        </button>
      )}
    </>
  );
}

export default function StudyPeople(props: StudyProps): ReactNode {
  const [status, setStatus] = useState("");
  const [typed, setTyped] = useState("");
  const id = typed.trim();
  const counts = Object.entries(STATUSES).flatMap(([key, name]) => {
    const people = props.monitor.participants[key as Participant["status"]] ?? 0;
    return people > 0 || key === status ? [[key, `${name} (${people})`] as const] : [];
  });
  return (
    <Card title={t("Participants")}>
      <p className="muted">{t("This page shows ids and completion codes, so keep it off a projector.")}</p>
      <div className="pair">
        <Select
          label={t("Status")}
          options={[["", t("All")], ...counts]}
          value={status}
          onChange={({ target }) => setStatus(target.value)}
        />
        <Field
          label={t("Find an id")}
          type="search"
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {id ? <Found {...props} id={id} /> : <Listed {...props} status={status} />}
    </Card>
  );
}
