import { useState, type ReactNode } from "react";
import { resultOf, type ActionResult, type FootballWorldContract } from "../../../../client/common.js";
import { Form, type Entries } from "../../ui/Form.js";
import { number, percent } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import type { Notice } from "../../ui/notice.js";
import { NumberField } from "../../ui/NumberField.js";
import { t } from "../../ui/text.js";
import type { ClubProps, Listing, Offer } from "../documents.js";
import { atFields } from "../refusals.js";
import { absenceText, auctionText, pounds, seasonsText, shutText } from "../wording.js";
import { told } from "../../ui/told.js";

type Terms = ActionResult<FootballWorldContract, "quote">;
type ApproachProps = ClubProps & { readonly player: Listing };
type TermsProps = ApproachProps & { readonly terms: Terms };

/** An amount this many times above or below the usual one is more likely a slip than meant. */
const FAR = 2;

/** Queries a fee that is far from a player's value. */
export function doubtFee(fee: number, value: number): string | undefined {
  const usual = { value: pounds(value), times: number(fee / value), share: percent(fee / value) };
  if (fee > value * FAR) return t("That is {times} times his value of {value}.", usual);
  return fee < value / FAR ? t("That is only {share} of his value of {value}.", usual) : undefined;
}

function absenceNote(terms: Terms): string {
  const absence = absenceText(terms);
  return absence ? t("He cannot play now: {absence}.", { absence: absence.toLowerCase() }) : "";
}

function Bid({ world, root, finances, player, terms }: TermsProps): ReactNode {
  const { id: playerId, name, clubName, auction } = player;
  const { salary, contractSeasons, value, lowestFee, highestFee } = terms;
  const most = Math.min(highestFee ?? Infinity, finances.cash);
  if (most < lowestFee)
    return <p>{t("A bid must be at least {fee}, more than you have.", { fee: pounds(lowestFee) })}</p>;

  async function send(form: Entries): Promise<Notice> {
    const payload = { playerId, amount: form.number("amount"), salary, date: root.date };
    const fields = { "not-enough-cash": "amount", "fee-out-of-range": "amount" };
    const { status, reason, counter } = await resultOf(atFields(fields, world.act("bid", payload)));
    if (status === "completed") return { tone: "good", text: t("{name} has signed for you.", { name }) };
    if (status !== "open")
      return { tone: "bad", text: t("Your bid has failed. {reason}", { reason: told(reason) }) };
    return counter
      ? {
          tone: "warn",
          text: t("They ask {fee} instead. Answer them under Offers.", { fee: pounds(counter) }),
        }
      : { tone: "good", text: t("Your bid for {name} is under Offers.", { name }) };
  }

  const wages = { salary: pounds(salary), seasons: seasonsText(contractSeasons) };
  const confirm = (form: Entries) => ({
    title: t("Bid {fee} for {name}?", { fee: pounds(form.number("amount")), name }),
    body: [
      clubName
        ? t(
            "If {club} accept, you pay the fee at once, and then {salary} a week for {seasons}, counting this one.",
            { ...wages, club: clubName },
          )
        : t(
            "If yours is the highest bid, you pay the fee then, and {salary} a week for {seasons}, counting this one.",
            wages,
          ),
      absenceNote(terms),
    ].join(" "),
    yes: t("Send the bid"),
  });
  return (
    <Form
      submit={t("Bid")}
      initial={{ amount: Math.min(Math.max(value, lowestFee, auction?.reserve ?? 0), most) }}
      confirm={confirm}
      send={send}
    >
      <NumberField
        label={t("Fee in pounds")}
        name="amount"
        min={lowestFee}
        max={most}
        format={pounds}
        hint={t("He asks {salary} a week for {seasons}.", wages)}
        query={(fee) => doubtFee(fee, value)}
        required
      />
      {auction && <p>{auctionText(auction)}</p>}
      {terms.sellerObstacle && (
        <p className="notice" data-tone="warn">
          {t("His club cannot let him go as things stand. {reason}", {
            reason: told(terms.sellerObstacle.message),
          })}
        </p>
      )}
    </Form>
  );
}

function Signing({ world, root, player: { id: playerId, name }, terms }: TermsProps): ReactNode {
  const { salary, contractSeasons } = terms;
  const text = t("There is no fee. He earns {salary} a week for {seasons}, counting this one.", {
    salary: pounds(salary),
    seasons: seasonsText(contractSeasons),
  });
  return (
    <>
      <p>{text}</p>
      <MoveButton
        confirm={{
          title: t("Sign {name}?", { name }),
          body: `${text} ${absenceNote(terms)}`,
          yes: t("Sign him"),
        }}
        done={t("{name} has signed for you.", { name })}
        send={() => world.act("signFreeAgent", { playerId, salary, date: root.date })}
      >
        {t("Sign him")}
      </MoveButton>
    </>
  );
}

/** Why it is no use asking for his terms, as far as that is known without asking. */
function obstacleOf({ root, finances: { cannotBid }, player }: ApproachProps): string | undefined {
  if (root.status === "paused") return t("Nobody can be signed while the world is paused.");
  if (player.freeAgent) return cannotBid?.code === "window-closed" ? undefined : cannotBid?.message;
  if (!root.window.open) return shutText(root);
  return player.justSigned ? t("He has only just signed, and cannot be bid for.") : cannotBid?.message;
}

/** A player's terms depend on the club that asks, so the server is asked for them before anything is offered. */
export function Approach({ open, ...props }: ApproachProps & { open: readonly Offer[] }): ReactNode {
  const { world, root, base, seat, squad, player } = props;
  const [quoted, setQuoted] = useState<{ terms: Terms; basis: string }>();
  // Terms that were quoted before any of these changed may no longer hold.
  const basis = JSON.stringify([
    root.date,
    squad.rating,
    player.clubId,
    player.auction,
    props.finances.giftRoom,
  ]);
  const terms = quoted?.basis === basis ? quoted.terms : undefined;
  if (player.clubId === seat) return <p className="muted">{t("He plays for you.")}</p>;
  const bid = open.find(({ playerId }) => playerId === player.id);
  if (bid)
    return <a href={`${base}/offers`}>{t("You have bid {fee} for him.", { fee: pounds(bid.amount) })}</a>;
  const obstacle = obstacleOf(props) ?? terms?.obstacle?.message;
  if (obstacle) return <p className="muted">{told(obstacle)}</p>;
  if (terms)
    return terms.freeAgent && !player.auction ? (
      <Signing {...props} terms={terms} />
    ) : (
      <Bid {...props} terms={terms} />
    );
  const ask = async (): Promise<void> =>
    setQuoted({ basis, terms: await resultOf(world.act("quote", { playerId: player.id })) });
  return <MoveButton send={ask}>{t("Ask for his terms")}</MoveButton>;
}
