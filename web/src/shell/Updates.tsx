// The service worker keeps the app for use without a network. A new release replaces it in the background, and an
// open page goes on with the old one until its user reloads, so nothing that they typed is lost.
import { useEffect, useState, type ReactNode } from "react";
import { site } from "../backend/site.js";
import { t } from "../ui/text.js";

const CHECK_MS = 30 * 60_000;

/** Browsers have service workers only on https and on localhost. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
let release = workers?.controller;
const listeners = new Set<() => void>();

// Roundkeeper's own server has a worker that leaves the Firebase SDK out.
site()
  .then(({ server }) => workers?.register(server ? "/sw-server.js" : "/sw.js"))
  .then(
    (registration) => setInterval(() => void registration?.update().catch(console.warn), CHECK_MS),
    console.warn,
  );

workers?.addEventListener("controllerchange", () => {
  const isUpdate = Boolean(release);
  release = workers.controller;
  if (!isUpdate) return;
  if (navigator.userActivation?.hasBeenActive === false) location.reload();
  else listeners.forEach((listener) => listener());
});

/** A screen of the old release that was not opened yet has gone with it. The user is leaving their screen anyway. */
const reloadForScreen = (): void => location.reload();

export function Updates(): ReactNode {
  const [isOutdated, setIsOutdated] = useState(false);
  useEffect(() => {
    function outdate(): void {
      setIsOutdated(true);
      addEventListener("vite:preloadError", reloadForScreen);
    }
    listeners.add(outdate);
    return () => void listeners.delete(outdate);
  }, []);
  if (!isOutdated) return null;
  return (
    <div role="status" className="update">
      {t("A new version is ready.")}
      <button className="quiet small" onClick={() => location.reload()}>
        {t("Reload")}
      </button>
    </div>
  );
}
