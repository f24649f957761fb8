import { MemoryStore } from "../../functions/src/runtime/memoryStore.js";
import { storeContract } from "../support/storeContract.js";

storeContract(() => new MemoryStore(() => 0));
