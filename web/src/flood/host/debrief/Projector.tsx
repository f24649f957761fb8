import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from "react";
import { debriefOf } from "../../../../../functions/src/flood/debrief/index.js";
import type { TableRecord } from "../../../../../functions/src/flood/index.js";
import { sectionsOf, voiceOf, type Topic } from "../../../../../reports/flood/index.js";
import { CHART_STYLES } from "../../../../../reports/index.js";
import { useClient } from "../../../backend/session.js";
import { useLive } from "../../../backend/useLive.js";
import { Card } from "../../../ui/Card.js";
import { Loading } from "../../../ui/Loading.js";
import { locale, t } from "../../../ui/text.js";
import { Markup } from "./Markup.js";
import { liveRecords } from "./records.js";
import { WhatIf } from "./WhatIf.js";

const TOPICS: Record<Topic | "whatIf", string> = {
  standings: t("Standings"),
  rounds: t("Rounds"),
  luck: t("Luck"),
  risk: t("Risk"),
  measures: t("Measures"),
  whatIf: t("What if"),
};

/** A presenter's clicker sends Page Up and Page Down. */
const KEYS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

function Slides({ records }: { records: TableRecord[] }): ReactNode {
  const stage = useRef<HTMLElement>(null);
  const [names, setNames] = useState(true);
  const [wanted, setWanted] = useState(0);
  const debrief = useMemo(() => debriefOf(records), [records]);
  const voice = voiceOf(debrief, { locale, t }, { names });
  const slides = sectionsOf(debrief, voice).flatMap((section) =>
    section.slides.map((body) => ({ ...section, body })),
  );
  const topics = [...slides.map(({ topic }) => topic), "whatIf" as const];
  const index = Math.min(wanted, slides.length);
  const slide = slides[index];
  const turn = (by: number): void => setWanted(Math.max(Math.min(index + by, slides.length), 0));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const by = KEYS[event.key];
    if (!by || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    turn(by);
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  if (slides.length === 0) {
    return (
      <Card title={t("Debrief")}>
        <p>{t("The debrief starts once the first dice have fallen.")}</p>
      </Card>
    );
  }
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen());
  return (
    <section ref={stage} className="projector" aria-label={t("Debrief")}>
      <style>{CHART_STYLES}</style>
      <div className="slide" tabIndex={0}>
        <h2 aria-live="polite">{slide?.title ?? t("What if the dice had been different?")}</h2>
        {slide ? (
          <>
            <p className="muted">{slide.lead}</p>
            <Markup of={slide.body} />
          </>
        ) : (
          <WhatIf records={records} debrief={debrief} voice={voice} />
        )}
      </div>
      <nav aria-label={t("Slides")}>
        <button className="quiet small" aria-label={t("Previous slide")} onClick={() => turn(-1)}>
          ‹
        </button>
        <span>
          {index + 1} / {topics.length}
        </span>
        <button className="quiet small" aria-label={t("Next slide")} onClick={() => turn(1)}>
          ›
        </button>
        {[...new Set(topics)].map((topic) => (
          <button
            key={topic}
            className={topic === topics[index] ? "small" : "quiet small"}
            aria-current={topic === topics[index]}
            onClick={() => setWanted(topics.indexOf(topic))}
          >
            {TOPICS[topic]}
          </button>
        ))}
        <button className="quiet small apart" onClick={() => setNames(!names)}>
          {names ? t("Hide names") : t("Show names")}
        </button>
        {document.fullscreenEnabled && (
          <button className="quiet small" onClick={toggleFullScreen}>
            {t("Full screen")}
          </button>
        )}
      </nav>
    </section>
  );
}

export default function Projector({ tables }: { tables: readonly string[] }): ReactNode {
  const records = useLive(liveRecords(useClient(), tables));
  return records ? <Slides records={records} /> : <Loading />;
}
