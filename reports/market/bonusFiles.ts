// The bonuses that are still to pay, in the form that each platform takes. Only machines read these files.
import { stringify } from "csv-stringify/browser/esm/sync";
import { sumOf } from "../../functions/src/core/index.js";
import {
  batchOf,
  decimalsOf,
  isOwed,
  type PaidRow,
  type StudyTranscript,
} from "../../functions/src/market/index.js";
import type { Wording } from "../wording/index.js";

/** The most that one request to Prolific takes. */
const PROLIFIC_REQUEST = 200;
const NUMBERS_NAMED = 20;
/** One id that a platform does not know would fail them all. These need no quotes, and no spreadsheet could run one. */
const PLAIN_ID = /^(?:[\p{L}\p{N}][^",;]*|[\w.@-]+)$/u;

/** A study of the first release owes hundredths in any currency, and they must not be rounded away. */
function amountOf(amount: number, currency: string): string {
  const text = amount.toFixed(decimalsOf(currency));
  return Math.abs(Number(text) - amount) < 1e-6 ? text : amount.toFixed(2);
}

const bonusOf = ({ payment }: PaidRow): string => amountOf(payment.bonus, payment.currency);
const linesOf = (people: readonly PaidRow[]): string[] => people.map((one) => `${one.seat},${bonusOf(one)}`);

function leftOut(people: readonly PaidRow[], cause: string, { t }: Wording): string[] {
  if (people.length === 0) return [];
  const named = people.slice(0, NUMBERS_NAMED).map(({ number }) => number);
  return [
    t(
      "{cause}: participant {numbers}{more, plural, =0 {} other { and # more}}. bonus.csv lists them, to pay by hand.",
      { cause, numbers: named.join(", "), more: people.length - named.length },
    ),
  ];
}

interface Part {
  readonly files?: Record<string, string>;
  readonly warnings?: readonly string[];
}

/** Those whose link had this parameter, each with its value. Undefined if the study does not keep it. */
function byParameter({ design }: StudyTranscript, people: readonly PaidRow[], parameter: string) {
  const name = design.keepParameters?.find((other) => other.toLowerCase() === parameter.toLowerCase());
  if (name === undefined) return undefined;
  const valueOf = ({ parameters }: PaidRow): string => parameters[name] ?? "";
  const missing = people.filter((one) => !PLAIN_ID.test(valueOf(one)));
  return { valueOf, missing, found: people.filter((one) => PLAIN_ID.test(valueOf(one))) };
}

type Kept = NonNullable<ReturnType<typeof byParameter>>;

function forProlific({ found, valueOf }: Kept): Part {
  const requests = [...new Set(found.map(valueOf))].flatMap((study) => {
    const lines = linesOf(found.filter((one) => valueOf(one) === study));
    return Array.from({ length: Math.ceil(lines.length / PROLIFIC_REQUEST) }, (_, i) => ({
      study_id: study,
      csv_bonuses: lines.slice(i * PROLIFIC_REQUEST, (i + 1) * PROLIFIC_REQUEST).join("\n"),
    }));
  });
  return { files: { "bonus-prolific.json": `${JSON.stringify(requests, null, 2)}\n` } };
}

function forMturk({ id, design }: StudyTranscript, { found, valueOf }: Kept, wording: Wording): Part {
  const { t } = wording;
  const { currency } = design.pay;
  if (currency.toUpperCase() !== "USD") {
    const cause = t(
      "MTurk pays only US dollars, and this study pays {currency}, so there is no bonus-mturk.csv",
      { currency },
    );
    return { warnings: leftOut(found, cause, wording) };
  }
  // MTurk ignores a second request with the same token, so a file that is run twice pays once.
  const rows = found.map((one) => [
    one.seat,
    valueOf(one),
    bonusOf(one),
    `Your bonus for ${design.name}`,
    `${id}-${one.number}`.slice(-64),
  ]);
  const head = ["WorkerId", "AssignmentId", "BonusAmount", "Reason", "UniqueRequestToken"];
  return { files: { "bonus-mturk.csv": stringify([head, ...rows], { quoted_match: /[;\t\r]/ }) } };
}

export function bonusFiles(study: StudyTranscript, wording: Wording): Required<Part> {
  const { t } = wording;
  const { bonusBatch, paidBatch = 0, design } = study;
  const due = study.participants
    .filter(isOwed)
    .filter(
      (one) => one.payment.bonus > 0 && batchOf(one) > paidBatch && batchOf(one) <= (bonusBatch ?? Infinity),
    );
  const hasId = (one: PaidRow): boolean => one.hasPlatformId && PLAIN_ID.test(one.seat);
  const payable = due.filter(hasId);
  const [prolific, mturk] = ["STUDY_ID", "assignmentId"].map((name) => byParameter(study, payable, name));
  const kept = [prolific, mturk].filter((one) => one !== undefined);
  const [first, second = first] = kept.map(({ missing }) => new Set(missing));
  const total = amountOf(
    sumOf(due, ({ payment }) => payment.bonus),
    design.pay.currency,
  );
  const parts: Part[] = [prolific ? forProlific(prolific) : {}, mturk ? forMturk(study, mturk, wording) : {}];
  return {
    files: Object.assign(
      {
        "bonus-upload.txt": linesOf(payable)
          .map((line) => `${line}\n`)
          .join(""),
      },
      ...parts.map(({ files }) => files),
    ) as Record<string, string>,
    warnings: [
      ...(due.length > 0 && bonusBatch
        ? [
            t(
              "The bonus files are batch {bonusBatch}: {total} {currency} for {count} of the participants. Once you have paid it, mark it as paid, or the next export lists them again.",
              { bonusBatch, total, currency: design.pay.currency, count: due.length },
            ),
          ]
        : []),
      ...leftOut(
        due.filter((one) => !hasId(one)),
        t("Without a platform id, and so in no platform's file"),
        wording,
      ),
      ...leftOut(
        payable.filter((one) => first?.has(one) && second?.has(one)),
        t("Without {parameters}, and so only in bonus-upload.txt", {
          parameters: new Intl.ListFormat(wording.locale, { type: "disjunction" }).format([
            ...(prolific ? ["STUDY_ID"] : []),
            ...(mturk ? ["assignmentId"] : []),
          ]),
        }),
        wording,
      ),
      ...parts.flatMap(({ warnings = [] }) => warnings),
    ],
  };
}
