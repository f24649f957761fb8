import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { serverTime } from "../backend/site.js";

const URGENT_SECONDS = 10;
const ASK_AGAIN_MS = 2_000;
/** Spreads the phones out, so that the first to ask spares most of the others. */
const SPREAD_MS = 800;

interface CountdownProps {
  readonly endsAt: Date | null;
  readonly paused: boolean;
  readonly timeUp: () => Promise<unknown>;
}

/** The server has no timer of its own finer than a minute, so phones wake it until the deadline has moved. */
function useTimeUp(deadline: number, timeUp: CountdownProps["timeUp"]): void {
  const wake = useEffectEvent(timeUp);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isDue = true;
    function askIn(delay: number): void {
      if (isDue) timer = setTimeout(ask, delay + Math.random() * SPREAD_MS);
    }
    function ask(): void {
      wake().then(() => askIn(ASK_AGAIN_MS), console.warn);
    }
    askIn(Math.max(deadline - serverTime(), 0));
    return () => {
      isDue = false;
      clearTimeout(timer);
    };
  }, [deadline]);
}

function Clock({ deadline, timeUp }: { deadline: number } & Pick<CountdownProps, "timeUp">): ReactNode {
  const [now, setNow] = useState(serverTime);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverTime()), 250);
    return () => clearInterval(timer);
  }, []);
  useTimeUp(deadline, timeUp);
  const seconds = Math.max(Math.ceil((deadline - now) / 1000), 0);
  const isUrgent = seconds <= URGENT_SECONDS;
  return (
    <>
      <span role="timer" aria-label="Time left" className={isUrgent ? "countdown urgent" : "countdown"}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      <span role="status" className="unseen">
        {isUrgent && "Time is nearly up."}
      </span>
    </>
  );
}

export function Countdown({ endsAt, paused, timeUp }: CountdownProps): ReactNode {
  if (paused) return <span className="countdown urgent">Paused</span>;
  return endsAt && <Clock deadline={endsAt.getTime()} timeUp={timeUp} />;
}
