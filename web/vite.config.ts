import { defineConfig } from "vite";
import { icons } from "./tools/icons.ts";
import { messages } from "./tools/messages.ts";
import { notices } from "./tools/notices.ts";
import { precompress } from "./tools/precompress.ts";

export default defineConfig({
  plugins: [icons(), messages(), notices(), precompress()],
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
      // Each group is needed all at once, and as files of their own their headers would outweigh them.
      output: {
        codeSplitting: {
          groups: [
            {
              name: "common",
              test: /src.(api|browser|i18n|ui).(?!QrCode|qr\.css|NotFound|wakeLock)/,
            },
            { name: "reference", test: /features.(reference.(?!SetupPicker)|room.NameField)/ },
            { name: "room", test: /features.room.|ui.NotFound/ },
            { name: "tabs", test: /features.(chat.Chat|log.Log|notes.Notes|rules.Roles)/ },
          ],
        },
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
