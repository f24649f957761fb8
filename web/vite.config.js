import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogueParts } from "./catalogue.js";

const manifest = {
  name: "Roundkeeper",
  short_name: "Roundkeeper",
  description: "Play and host the flood, market and football games.",
  theme_color: "#243447",
  background_color: "#f2f4f7",
  icons: [
    { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

const workbox = {
  globPatterns: ["*.{html,svg}", "oldBrowser.js", "assets/*.{js,css,svg}"],
  // A release takes over only once all of its files are cached, so a page never mixes two.
  skipWaiting: true,
  clientsClaim: true,
  // The app has one page. Recruiting platforms add parameters to it, and other paths may be another app's.
  ignoreURLParametersMatching: [/./],
  navigateFallback: null,
  inlineWorkboxRuntime: true,
};

// shell/Updates.tsx registers one of the two workers.
const offline = [
  VitePWA({ injectRegister: false, manifest, workbox }),
  VitePWA({
    injectRegister: false,
    manifest: false,
    filename: "sw-server.js",
    workbox: { ...workbox, globIgnores: ["assets/firebase-*"] },
  }),
];

export default defineConfig({
  logLevel: "warn",
  plugins: [catalogueParts, offline],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    // The Firebase SDK is one piece.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        chunkFileNames: ({ moduleIds }) =>
          `assets/${moduleIds.some((id) => /node_modules.@?firebase/.test(id)) ? "firebase-" : ""}[name]-[hash].js`,
      },
      // Libraries mark their modules "use client" for React servers, and this app has none.
      onLog: (level, log, print) => log.code === "MODULE_LEVEL_DIRECTIVE" || print(level, log),
    },
  },
});
