import { QRCodeSVG } from "qrcode.react";
import type { MouseEvent, ReactNode } from "react";
import { isOnLoopback, publicOrigin } from "../backend/site.js";
import { link } from "../shell/route.js";
import type { Sent } from "../shell/useMove.js";
import { MoveButton } from "./MoveButton.js";
import { t } from "./text.js";

export function addressOf(...route: string[]): string {
  return `${publicOrigin() ?? location.origin}${location.pathname}${link(...route)}`;
}

interface ChangeCodeProps {
  readonly code: string;
  readonly send: () => Sent;
  /** The button's full name, where a screen has several codes. */
  readonly label?: string;
}

export function ChangeCode({ code, send, label }: ChangeCodeProps): ReactNode {
  const confirm = {
    title: t("Change the code?"),
    body: t("{code} stops working, and so do its link and QR code. Whoever has joined keeps their place.", {
      code,
    }),
    yes: t("Change the code"),
  };
  return (
    <MoveButton quiet small label={label} confirm={confirm} send={send}>
      {t("Change the code")}
    </MoveButton>
  );
}

/** A join code three ways: to scan, to type and to follow. */
export function Invite({ code, change }: { code: string; change?: () => Sent }): ReactNode {
  const address = addressOf("join", code);

  function openAsNewPlayer(event: MouseEvent): void {
    event.preventDefault();
    open(`?player=${Date.now().toString(36)}${link("join", code)}`, "_blank", "noopener");
  }

  return (
    <div className="invite">
      <QRCodeSVG
        value={address}
        size={148}
        marginSize={3}
        title={t("QR code to join with {code}", { code })}
      />
      <div>
        <small>{t("Join code")}</small>
        <a className="code" href={address} aria-label={t("Join code {code}", { code })}>
          {code}
        </a>
        <small>{t("Scan it, or type it at {site}", { site: new URL(address).host })}</small>
      </div>
      {(isOnLoopback() || change) && (
        <div className="buttons wide">
          {isOnLoopback() && (
            <button className="quiet small" onClick={openAsNewPlayer}>
              {t("Play in a new tab")}
            </button>
          )}
          {change && <ChangeCode code={code} send={change} />}
        </div>
      )}
      {!publicOrigin() && (
        <small className="wide">
          {t("Phones cannot reach this address. For them, start the server with {command}.", {
            command: <kbd>npm start -- --lan</kbd>,
          })}
        </small>
      )}
    </div>
  );
}
