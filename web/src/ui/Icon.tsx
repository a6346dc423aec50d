import { spriteOf } from "./sprites";

const DIRECTED = /left|right|^send|^reply|^undo|^log-|^skip|^rewind/;

/** Any Lucide icon, by name. It is decoration: the words beside it carry the meaning. */
export function Icon({ name }: { name: string }) {
  return (
    <svg
      class={DIRECTED.test(name) ? "icon directed" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <use href={`/${spriteOf(name)}#${name}`} />
    </svg>
  );
}
