import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from "react";
import { debriefOf } from "../../../../../functions/src/flood/debrief/index.js";
import type { TableTranscript } from "../../../../../functions/src/flood/index.js";
import { sectionsOf, voiceOf, type Topic } from "../../../../../reports/flood/index.js";
import { CHART_STYLES } from "../../../../../reports/index.js";
import { useClient } from "../../../backend/session.js";
import { useLive } from "../../../backend/useLive.js";
import { Card } from "../../../ui/Card.js";
import { Loading } from "../../../ui/Loading.js";
import { locale, t } from "../../../ui/text.js";
import { Markup } from "../../../ui/Markup.js";
import { liveTranscripts } from "./transcripts.js";
import { WhatIf } from "./WhatIf.js";
import { useReader } from "../../../backend/reader.js";
import { FullScreen } from "../../../ui/FullScreen.js";

const TOPICS: Record<Topic | "whatIf", string> = {
  standings: t("Standings"),
  rounds: t("Rounds"),
  luck: t("Luck"),
  risk: t("Risk"),
  measures: t("Measures"),
  whatIf: t("What if"),
};

/** What clickers send. They turn the slide from a chooser too, which keeps Up and Down. */
const KEYS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

function Slides({ transcripts }: { transcripts: TableTranscript[] }): ReactNode {
  const stage = useRef<HTMLElement>(null);
  const [names, setNames] = useState(true);
  const [wanted, setWanted] = useState(0);
  const debrief = useMemo(() => debriefOf(transcripts), [transcripts]);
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
    if (!by || event.altKey || event.metaKey) return;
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
          <WhatIf transcripts={transcripts} debrief={debrief} voice={voice} />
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
        <FullScreen of={stage} />
      </nav>
    </section>
  );
}

export default function Projector({ tables }: { tables: readonly string[] }): ReactNode {
  const transcripts = useLive(liveTranscripts(useClient(), useReader(), tables));
  return transcripts ? <Slides transcripts={transcripts} /> : <Loading />;
}
