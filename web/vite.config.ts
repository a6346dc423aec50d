import { defineConfig } from "vite";
import { icons } from "./tools/icons.ts";
import { notices } from "./tools/notices.ts";
import { precompress } from "./tools/precompress.ts";

export default defineConfig({
  plugins: [icons(), notices(), precompress()],
  // The list of icon files would bury everything else.
  logLevel: "warn",
  build: {
    outDir: "../src/duskmoot/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Nearly every page needs these, and as files of their own their headers would outweigh them.
      output: {
        codeSplitting: {
          groups: [{ name: "common", test: /src.(api|words|ui).(?!QrCode|qr\.css)/ }],
        },
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
