import { PermissionDenied, type Observer, type Stop } from "../transport.js";

const POLL_MS = 200;

/** The SDK's codes for a client that has been shut down, and for a path that can name no document. */
const [CLOSED, BAD_PATH] = ["failed-precondition", "invalid-argument"];

/**
 * The emulator can call a listener up to date just before it sends an earlier commit. The SDK then takes a missing
 * document to be missing still, and ignores its creation, in every list too. So a missing document is polled, and
 * only one that exists is listened to.
 */
export function whileItExists<T>(
  watch: (observer: Observer<T | undefined>) => Stop,
  read: () => Promise<T | undefined>,
  observer: Observer<T | undefined>,
): Stop {
  let isStopped = false;
  let isKnownMissing = false;
  let stop: Stop | undefined;

  function pollAgain(): void {
    const timer = setTimeout(look, POLL_MS);
    stop = () => clearTimeout(timer);
  }

  function missing(): void {
    const isNews = !isKnownMissing;
    isKnownMissing = true;
    pollAgain();
    if (isNews) observer.next(undefined);
  }

  function listen(): void {
    isKnownMissing = false;
    stop = watch({
      ...observer,
      next(value) {
        if (value !== undefined) return observer.next(value);
        stop?.();
        missing();
      },
    });
  }

  function failed(error: Error & { code?: string }): void {
    if (isStopped || error.code === CLOSED) return;
    if (error instanceof PermissionDenied || error.code === BAD_PATH) return observer.error(error);
    isKnownMissing = false;
    pollAgain();
    observer.interrupted?.();
  }

  function look(): void {
    read().then((value) => isStopped || (value === undefined ? missing() : listen()), failed);
  }

  look();
  return () => {
    isStopped = true;
    stop?.();
  };
}
