import { emulatorBackend } from "../support/emulators.js";
import { storeContract } from "../support/storeContract.js";

const { store } = await emulatorBackend();
storeContract(() => store);
