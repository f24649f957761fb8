import { MemoryStore } from "../../testing/store/memoryStore.js";
import { storeContract } from "../support/storeContract.js";

storeContract(() => new MemoryStore(() => 0));
