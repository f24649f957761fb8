import { liveBackend } from "../support/backend.js";
import { storeContract } from "../support/storeContract.js";

const { store } = await liveBackend();
storeContract(() => store);
