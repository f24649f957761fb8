// What the generated security rules decide about reads, decided in process. The same tests run against both.
import { PermissionDenied, type Observer, type Stop, type Transport } from "../client/index.js";
import { audienceOf, hostClaimOf, type Contract, type Query } from "../functions/src/core/index.js";
import type { MemoryStore } from "./store/memoryStore.js";

export interface Reader {
  readonly uid: string;
  hasClaim(claim: string): boolean;
}

const asksFor = ({ where = [] }: Query, field: string, operator: string, value: unknown): boolean =>
  where.some((filter) => filter[0] === field && filter[1] === operator && filter[2] === value);

/** Whether a user may get the document at a path, or make a query. */
export function mayRead(
  store: MemoryStore,
  contract: Contract | undefined,
  reader: Reader,
  target: string | Query,
): boolean {
  const query = typeof target === "string" ? undefined : target;
  const [collection, gameId, name, id, ...deeper] = (query?.collection ?? (target as string)).split("/");
  if (collection === "joinCodes") return !query;
  if (collection === "playerAccounts") return gameId === reader.uid;
  if (!contract || query?.group || deeper.length > 0) return false;

  const claim = hostClaimOf(contract);
  const hasClaim = claim === undefined || reader.hasClaim(claim);
  const member = store.peek(`${collection}/${gameId}/members/${reader.uid}`)?.data;
  const isHost = hasClaim && member?.role === "host";
  const isMember = member !== undefined && (member.role !== "host" || hasClaim);
  if (name === "actions") {
    const sender = query ? undefined : (store.peek(target as string)?.data.uid ?? reader.uid);
    return isHost || sender === reader.uid || (!!query && asksFor(query, "uid", "==", reader.uid));
  }

  const view = name === undefined ? contract.root : contract.views[name];
  const audience = view && audienceOf(name ?? "", view);
  if (audience === "signed-in") return true;
  if (query && gameId === undefined) return hasClaim && asksFor(query, "hosts", "array-contains", reader.uid);
  if (audience === "members") return isMember;
  if (audience === "self") return isHost || id === reader.uid;
  if (audience !== "owner") return audience === "hosts" && isHost;
  if (isHost || !isMember || member.seat === null) return isHost;
  if (query) return asksFor(query, "seat", "==", member.seat);
  return (view?.id === "{seat}" ? id : /^[^_]+_(.+)$/s.exec(id ?? "")?.[1]) === member.seat;
}

/** A phone's line on which a read outside its audience is denied. Writes pass: the server judges each action. */
export function withAudiences(
  line: Transport,
  store: MemoryStore,
  reader: Reader,
  contractOf: (collection: string) => Promise<Contract | undefined>,
): Transport {
  const pathOf = (target: string | Query): string =>
    typeof target === "string" ? target : target.collection;
  const contractAt = (target: string | Query): Promise<Contract | undefined> =>
    contractOf(pathOf(target).split("/")[0] ?? "");
  const denial = (target: string | Query): Error =>
    new PermissionDenied(`${reader.uid} may not read ${pathOf(target)}.`);

  async function read<T>(target: string | Query, fetch: () => Promise<T>): Promise<T> {
    if (mayRead(store, await contractAt(target), reader, target)) return fetch();
    throw denial(target);
  }

  /** Asks again with each value, since a member may have been removed meanwhile. */
  function watch<T>(
    target: string | Query,
    observer: Observer<T>,
    start: (observer: Observer<T>) => Stop,
  ): Stop {
    let isStopped = false;
    let stopLine: Stop | undefined;
    const stop = (): void => {
      isStopped = true;
      stopLine?.();
    };
    void contractAt(target).then((contract) => {
      const next = (value: T): void => {
        if (mayRead(store, contract, reader, target)) return observer.next(value);
        stop();
        observer.error(denial(target));
      };
      if (!isStopped) stopLine = start({ ...observer, next });
    });
    return stop;
  }

  return {
    ...line,
    get: (path) => read(path, () => line.get(path)),
    list: (query) => read(query, () => line.list(query)),
    watch: (path, observer) => watch(path, observer, (guarded) => line.watch(path, guarded)),
    watchList: (query, observer) => watch(query, observer, (guarded) => line.watchList(query, guarded)),
  };
}
