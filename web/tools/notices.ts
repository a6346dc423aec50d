import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const ROOT = new URL("../", import.meta.url);

function notice(path: string): string {
  const folder = new URL(`${path}/`, ROOT);
  const { name, version, license } = JSON.parse(
    readFileSync(new URL("package.json", folder), "utf8"),
  );
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const terms = file ? readFileSync(new URL(file, folder), "utf8").trim() : "";
  return `${name} ${version} (${license})\n\n${terms}\n`;
}

/** Ships the licence of every package whose code, icons or letters are in the client. */
export function notices(): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const lock = JSON.parse(readFileSync(new URL("package-lock.json", ROOT), "utf8"));
      const shipped = Object.entries<{ dev?: boolean; optional?: boolean }>(lock.packages)
        .filter(([path, entry]) => path && !entry.dev && !entry.optional)
        .map(([path]) => notice(path));
      const source = shipped.join(`\n${"-".repeat(80)}\n\n`);
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}
