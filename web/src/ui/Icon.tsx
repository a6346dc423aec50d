import bundled from "virtual:icons";
import { type Signal, signal } from "@preact/signals";
import { serverBack } from "../browser/network";
import { spriteOf } from "./sprites";

const DIRECTED = /left|right|^send|^reply|^undo|^log-|^skip|^rewind/;
const STAND_IN = "circle-dashed";

/** By file, the shapes of its icons, or `null` while it is first being fetched. */
const sprites = new Map<string, Signal<Map<string, string> | null>>();

async function fetchSprite(file: string, into: Signal<Map<string, string> | null>) {
  try {
    const response = await fetch(`/${file}`);
    if (!response.ok) throw new Error(response.statusText);
    const parsed = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    into.value = new Map([...parsed.querySelectorAll("g[id]")].map((g) => [g.id, g.innerHTML]));
  } catch {
    into.value = new Map();
    await serverBack();
    fetchSprite(file, into);
  }
}

/** The interface's own icons come with its code. Those of roles are fetched. */
function shapesOf(name: string): string | undefined {
  if (bundled.has(name)) return bundled.get(name);
  const file = spriteOf(name);
  let sprite = sprites.get(file);
  if (!sprite) {
    sprite = signal(null);
    sprites.set(file, sprite);
    fetchSprite(file, sprite);
  }
  return sprite.value?.get(name) ?? (sprite.value ? bundled.get(STAND_IN) : undefined);
}

/** Any Lucide icon, by name. It is decoration: the words beside it carry the meaning. */
export function Icon({ name }: { name: string }) {
  return (
    <svg
      class={DIRECTED.test(name) ? "icon directed" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
      data-icon={name}
      dangerouslySetInnerHTML={{ __html: shapesOf(name) ?? "" }}
    />
  );
}
