import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { spriteOf } from "../src/ui/sprites.ts";

const FOLDER = new URL("../node_modules/lucide-static/icons/", import.meta.url);

/** By file name. Only the shapes are kept, so that colour and stroke come from the page. */
function sprites(): Map<string, string> {
  const groups = new Map<string, string>();
  for (const file of readdirSync(FOLDER)) {
    const name = file.replace(/\.svg$/, "");
    const source = readFileSync(new URL(file, FOLDER), "utf8");
    const shapes = source.replace(/^.*?<svg[^>]*>|<\/svg>\s*$/gs, "").replace(/\s*\n\s*/g, " ");
    const sprite = spriteOf(name);
    groups.set(sprite, `${groups.get(sprite) ?? ""}<g id="${name}">${shapes.trim()}</g>`);
  }
  const whole = (shapes: string) => `<svg xmlns="http://www.w3.org/2000/svg">${shapes}</svg>`;
  return new Map([...groups].map(([sprite, shapes]) => [sprite, whole(shapes)]));
}

/** Ships all of Lucide. */
export function icons(): Plugin {
  return {
    name: "icons",
    generateBundle() {
      for (const [fileName, source] of sprites())
        this.emitFile({ type: "asset", fileName, source });
    },
    configureServer(server) {
      const files = sprites();
      server.middlewares.use((request, response, next) => {
        const source = files.get(request.url?.slice(1) ?? "");
        if (source) response.setHeader("Content-Type", "image/svg+xml").end(source);
        else next();
      });
    },
  };
}
