import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const SMALLEST = 1024;

/** Writes FILE.gz beside each text file, so that the server never compresses them itself. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "" }, bundle) {
      for (const [name, output] of Object.entries(bundle)) {
        const content = output.type === "chunk" ? output.code : output.source;
        if (/\.(js|css|html|svg|txt)$/.test(name) && content.length > SMALLEST) {
          writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
        }
      }
    },
  };
}
