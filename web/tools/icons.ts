import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const FOLDER = new URL("../node_modules/lucide-static/icons/", import.meta.url);

/** Only the shapes are kept, so that colour and stroke come from the page. */
function bare(file: string): string {
  const source = readFileSync(new URL(file, FOLDER), "utf8");
  const shapes = source.replace(/^.*?<svg[^>]*>|<\/svg>\s*$/gs, "").replace(/\s*\n\s*/g, " ");
  return `<svg xmlns="http://www.w3.org/2000/svg"><g id="icon">${shapes.trim()}</g></svg>`;
}

/** Any role may name any Lucide icon, so each is a file of its own, fetched when first shown. */
export function icons(): Plugin {
  return {
    name: "icons",
    generateBundle() {
      for (const file of readdirSync(FOLDER)) {
        this.emitFile({ type: "asset", fileName: `icons/${file}`, source: bare(file) });
      }
    },
    configureServer(server) {
      const known = new Set(readdirSync(FOLDER));
      server.middlewares.use("/icons", (request, response, next) => {
        const file = request.url?.slice(1) ?? "";
        if (!known.has(file)) return next();
        response.setHeader("Content-Type", "image/svg+xml").end(bare(file));
      });
    },
  };
}
