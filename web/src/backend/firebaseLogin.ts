// The app's only way to the Firebase SDK. It is not downloaded from Roundkeeper's own server.
import { initializeApp, type FirebaseApp } from "firebase/app";
import {
  browserLocalPersistence,
  browserPopupRedirectResolver,
  connectAuthEmulator,
  createUserWithEmailAndPassword,
  EmailAuthProvider,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  linkWithCredential,
  linkWithPopup,
  sendPasswordResetEmail,
  signInAnonymously,
  signInWithEmailAndPassword,
  signInWithPopup,
  signOut,
  type User,
} from "firebase/auth";
import { getFirestore } from "firebase/firestore";
import { firestoreTransport } from "../../../client/index.js";
import { ROLES } from "../../../functions/src/core/index.js";
import { grantRoles, spareHostName } from "./emulators.js";
import type { Login } from "./login.js";
import { isOutOfReach, type FirebaseSite } from "./site.js";

async function startAppCheck(
  app: FirebaseApp,
  { siteKey, provider }: NonNullable<FirebaseSite["appCheck"]>,
): Promise<void> {
  const { initializeAppCheck, ReCaptchaEnterpriseProvider, ReCaptchaV3Provider } =
    await import("firebase/app-check");
  const Provider = provider === "v3" ? ReCaptchaV3Provider : ReCaptchaEnterpriseProvider;
  initializeAppCheck(app, { provider: new Provider(siteKey), isTokenAutoRefreshEnabled: true });
}

/** Firebase keeps one signed-in user for each app name. */
export async function firebaseLogin(
  { options, emulators, appCheck }: FirebaseSite,
  name: string,
  withGoogle: boolean,
): Promise<Login> {
  const app = initializeApp(options, name);
  if (appCheck) await startAppCheck(app, appCheck);
  const popupRedirectResolver = withGoogle && !emulators ? browserPopupRedirectResolver : undefined;
  const auth = initializeAuth(app, {
    persistence: [browserLocalPersistence, inMemoryPersistence],
    popupRedirectResolver,
  });
  if (emulators)
    connectAuthEmulator(auth, `http://${location.hostname}:${emulators.authPort}`, { disableWarnings: true });
  await auth.authStateReady();
  const anyUser = async (): Promise<User> => auth.currentUser ?? (await signInAnonymously(auth)).user;

  return {
    get user() {
      return auth.currentUser ?? undefined;
    },
    async connect() {
      const [firestore, { uid }] = [getFirestore(app), await anyUser()];
      if (!emulators) return firestoreTransport(firestore, uid);
      const { emulatorTransport } = await import("../../../client/emulator/index.js");
      return emulatorTransport({ firestore, uid }, await spareHostName(emulators), emulators.firestorePort);
    },
    async roles() {
      // The roles only choose a screen. Once there is a network again, the security rules judge every read.
      if (isOutOfReach()) return ROLES;
      const user = await anyUser();
      if (emulators) await grantRoles(emulators, user.uid);
      // Only a fresh token has a role that was granted a moment ago.
      const { claims } = await user.getIdTokenResult(true);
      return Object.keys(claims).filter((claim) => claims[claim] === true);
    },
    signIn: (email, password) => signInWithEmailAndPassword(auth, email, password),
    addPassword: async (email, password) =>
      linkWithCredential(await anyUser(), EmailAuthProvider.credential(email, password)),
    signOut: () => signOut(auth),
    firebase: {
      projectId: options.projectId,
      createAccount: (email, password) => createUserWithEmailAndPassword(auth, email, password),
      sendPasswordReset: (email) => sendPasswordResetEmail(auth, email),
      signInWithGoogle: () => signInWithPopup(auth, new GoogleAuthProvider(), browserPopupRedirectResolver),
      linkGoogle: async () =>
        linkWithPopup(await anyUser(), new GoogleAuthProvider(), browserPopupRedirectResolver),
    },
  };
}
