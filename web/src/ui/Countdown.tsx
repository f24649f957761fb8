import type { ReactNode } from "react";
import { useServerTime } from "../../../client/react/index.js";
import { useClient } from "../backend/session.js";
import { t } from "./text.js";

const URGENT_SECONDS = 10;

function Clock({ deadline }: { deadline: number }): ReactNode {
  const now = useServerTime(useClient());
  const seconds = Math.max(Math.ceil((deadline - now) / 1000), 0);
  const isUrgent = seconds <= URGENT_SECONDS;
  return (
    <>
      <span role="timer" aria-label={t("Time left")} className={isUrgent ? "countdown urgent" : "countdown"}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      <span role="status" className="unseen">
        {isUrgent && t("Time is nearly up.")}
      </span>
    </>
  );
}

export function Countdown({ endsAt, paused }: { endsAt: Date | null; paused: boolean }): ReactNode {
  if (paused) return <span className="countdown urgent">{t("Paused")}</span>;
  return endsAt && <Clock deadline={endsAt.getTime()} />;
}
