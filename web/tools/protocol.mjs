// Writes the client's types from the server's schema. Only the type checker needs them.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const PYTHON = process.env.DUSKMOOT_PYTHON ?? "../.venv/bin/python";
const TARGET = "src/api/protocol.ts";
// A schema calls a field with a default optional, but the server always sends these whole.
const WHOLE = ["Prompt", "Field", "Settings", "Pace", "Lasts", "Ends", "Idling", "Waiting"];

const schema = JSON.parse(execFileSync(PYTHON, ["-m", "duskmoot.protocol"]), (_, node) =>
  // The generator knows tuples only in their older spelling.
  node?.prefixItems ? { ...node, items: node.prefixItems, prefixItems: undefined } : node,
);
for (const name of WHOLE) schema.$defs[name].required = Object.keys(schema.$defs[name].properties);
schema.$defs.Change.properties.value = { tsType: "unknown" };

const types = await compile(schema, "Protocol", { additionalProperties: false, maxItems: -1 });
if (!existsSync(TARGET) || readFileSync(TARGET, "utf8") !== types) writeFileSync(TARGET, types);
