import type { ReactNode, RefObject } from "react";
import { t } from "./text.js";

export function FullScreen({ of }: { of: RefObject<HTMLElement | null> }): ReactNode {
  const toggle = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : of.current?.requestFullscreen());
  return (
    document.fullscreenEnabled && (
      <button className="quiet small" onClick={toggle}>
        {t("Full screen")}
      </button>
    )
  );
}
