import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const FOLDER = fileURLToPath(new URL("../src/messages/", import.meta.url));
const INDEX = "virtual:messages";

function index(): string {
  const loaders = readdirSync(FOLDER)
    .filter((language) => language !== "en")
    .map((language) => `"${language}": () => import("${INDEX}/${language}")`);
  return `export { default as english } from "${INDEX}/en";
    export const translations = { ${loaders.join()} };`;
}

/** Makes one module of each language's files, so that only its readers fetch it, and at once. */
export function messages(): Plugin {
  return {
    name: "messages",
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const language = id.split("/")[1];
      if (!language) return index();
      const sources = readdirSync(join(FOLDER, language)).map((name) => {
        const file = join(FOLDER, language, name);
        this.addWatchFile(file);
        return readFileSync(file, "utf8").replace(/^#.*\n/gm, "");
      });
      return `export default ${JSON.stringify(sources.join("\n"))}`;
    },
  };
}
