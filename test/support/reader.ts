import { Catalogue } from "../../cli/catalogue.js";
import { unitOf } from "../../functions/src/core/index.js";
import { readerOf } from "../../functions/src/runtime/index.js";

/** What the commands read a store with. `changed` are the games whose rules a test has replaced. */
export const readerOn = (store, changed: any[] = []) =>
  readerOf(store, (path) => {
    const game = changed.find(({ contract }) => path.startsWith(`${contract.collection}/`));
    return game ? unitOf(game) : new Catalogue().unitTypeAt(path);
  });
