import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { spriteOf } from "../src/ui/sprites.ts";

const FOLDER = new URL("../node_modules/lucide-static/icons/", import.meta.url);

const SOURCES = new URL("../src/", import.meta.url);
const BUNDLED = "virtual:icons";

/** By name. Only the shapes are kept, so that colour and stroke come from the page. */
const SHAPES = new Map(
  readdirSync(FOLDER).map((file) => {
    const source = readFileSync(new URL(file, FOLDER), "utf8");
    const shapes = source.replace(/^.*?<svg[^>]*>|<\/svg>\s*$/gs, "").replace(/\s*\n\s*/g, " ");
    return [file.replace(/\.svg$/, ""), shapes.trim()];
  }),
);

/** Every icon whose name is a string somewhere in the client. */
function named(): [string, string][] {
  const code = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!protocol)\.tsx?$/.test(file))
    .map((file) => readFileSync(new URL(file, SOURCES), "utf8"))
    .join();
  const strings = new Set(code.match(/(?<=")[a-z\d-]+(?=")/g));
  return [...SHAPES].filter(([name]) => strings.has(name));
}

/** By file name. */
function sprites(): Map<string, string> {
  const groups = new Map<string, string>();
  for (const [name, shapes] of SHAPES) {
    const sprite = spriteOf(name);
    groups.set(sprite, `${groups.get(sprite) ?? ""}<g id="${name}">${shapes}</g>`);
  }
  const whole = (shapes: string) => `<svg xmlns="http://www.w3.org/2000/svg">${shapes}</svg>`;
  return new Map([...groups].map(([sprite, shapes]) => [sprite, whole(shapes)]));
}

/** Ships all of Lucide, and puts the interface's own icons in its code. */
export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (id === BUNDLED ? `\0${id}` : null),
    load: (id) =>
      id === `\0${BUNDLED}` ? `export default new Map(${JSON.stringify(named())})` : null,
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
