import { PermissionDenied, type Observer, type Stop, type Transport } from "../client/common.js";
import { isAllowed, pathOf, type Contract, type Request, type User } from "../functions/src/core/index.js";
import { sent } from "./memoryTransport.js";
import type { MemoryStore } from "./store/memoryStore.js";

/** A phone's line on which whatever the security rules would deny is denied. */
export function withAccessChecks(
  line: Transport,
  store: MemoryStore,
  user: User,
  contractOf: (collection: string) => Promise<Contract | undefined>,
): Transport {
  const contractFor = (request: Request): Promise<Contract | undefined> =>
    contractOf(pathOf(request).split("/")[0] ?? "");
  const denial = (request: Request, contract: Contract | undefined): Error | undefined =>
    isAllowed(request, user, contract, (path) => store.peek(path)?.data)
      ? undefined
      : new PermissionDenied(`You have no access to ${pathOf(request)}.`);

  async function checked<T>(request: Request, send: () => Promise<T>): Promise<T> {
    const denied = denial(request, await contractFor(request));
    if (denied) throw denied;
    return send();
  }

  /** Asks again with each value, since a member may have been removed meanwhile. */
  function watch<T>(request: Request, observer: Observer<T>, start: (observer: Observer<T>) => Stop): Stop {
    let isStopped = false;
    let stopLine: Stop | undefined;
    const stop = (): void => {
      isStopped = true;
      stopLine?.();
    };
    void contractFor(request).then((contract) => {
      const next = (value: T): void => {
        const denied = denial(request, contract);
        if (!denied) return observer.next(value);
        stop();
        observer.error(denied);
      };
      if (!isStopped) stopLine = start({ ...observer, next });
    });
    return stop;
  }

  return {
    ...line,
    create: (path, data) => checked({ op: "create", path, data: sent(data) }, () => line.create(path, data)),
    merge: (path, data) => checked({ op: "merge", path, data: sent(data) }, () => line.merge(path, data)),
    get: (path) => checked({ op: "get", path }, () => line.get(path)),
    list: (query) => checked({ op: "list", query }, () => line.list(query)),
    watch: (path, observer) => watch({ op: "get", path }, observer, (guarded) => line.watch(path, guarded)),
    watchList: (query, observer) =>
      watch({ op: "list", query }, observer, (guarded) => line.watchList(query, guarded)),
  };
}
