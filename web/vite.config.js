import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    // React and the Firebase SDK, which every screen needs.
    chunkSizeWarningLimit: 1000,
  },
});
