import type { Field, Prompt } from "../src/api/protocol";

export function seats(choices: number[], fewest = 1, most = fewest): Field {
  return { name: "target", kind: "seat", choices, fewest, most };
}

export function oneOf(...choices: string[]): Field {
  return { name: "reply", kind: "word", choices, fewest: 1, most: 1 };
}

export function prompt(fields: Field[], changes: Partial<Prompt> = {}): Prompt {
  return {
    ability: "visit",
    kind: "ability",
    fields,
    can_pass: true,
    final: false,
    awaited: true,
    answered: false,
    chosen: null,
    distinct: true,
    question: null,
    aliases: [],
    ...changes,
  };
}
