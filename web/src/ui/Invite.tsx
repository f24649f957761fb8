import { QRCodeSVG } from "qrcode.react";
import type { MouseEvent, ReactNode } from "react";
import { isOnLoopback } from "../backend/emulators.js";
import { useSession } from "../backend/session.js";
import { link } from "../shell/route.js";

export function addressOf(...route: string[]): string {
  return `${location.origin}${location.pathname}${link(...route)}`;
}

/** A join code three ways: to scan, to type and to follow. */
export function Invite({ code }: { code: string }): ReactNode {
  const { emulators } = useSession();
  const address = addressOf("join", code);

  function openAsNewPlayer(event: MouseEvent): void {
    event.preventDefault();
    open(`?player=${Date.now().toString(36)}${link("join", code)}`, "_blank", "noopener");
  }

  return (
    <div className="invite">
      <QRCodeSVG value={address} size={148} marginSize={3} title={`QR code to join with ${code}`} />
      <div className="stack">
        <div>
          <small>Join code</small>
          <a className="code" href={address} aria-label={`Join code ${code}`}>
            {code}
          </a>
          <small>Scan it, or type it at {location.host}</small>
        </div>
        {emulators && (
          <button className="quiet small" onClick={openAsNewPlayer}>
            Play in a new tab
          </button>
        )}
      </div>
      {isOnLoopback() && (
        <small className="wide">
          Phones cannot reach this address. For them, run <kbd>npm start -- --lan</kbd> and use the one it
          prints.
        </small>
      )}
    </div>
  );
}
