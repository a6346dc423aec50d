import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import "./sky.css";

export type SkyName = "dusk" | "day" | "night";

const sky = signal<SkyName>("dusk");

/** Gives the whole page a palette for as long as the calling component is shown. */
export function useSky(name: SkyName) {
  useLayoutEffect(() => {
    sky.value = name;
    return () => {
      sky.value = "dusk";
    };
  }, [name]);
}

/** The backdrop: stars, and a village on the skyline whose windows are lit after dark. */
export function Sky() {
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.sky = sky.value;
    const top = getComputedStyle(root).getPropertyValue("--sky-top");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", top);
  }, [sky.value]);
  return (
    <div class="sky">
      <svg viewBox="0 0 1200 220" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path class="far" d="M0 120Q160 50 340 112T700 104 1200 84V220H0Z" />
        <path d="M0 172Q260 138 600 168T1200 156V220H0Z" />
        <path d="M60 170l20-62 20 62zM92 166l15-44 15 44zM262 164l18-56 18 56zM432 166l17-58 17 58zM742 186l19-74 19 74zM770 186l14-50 14 50zM1010 188l22-80 22 80zM1048 186l16-54 16 54z" />
        <path d="M170 170v-38h-6l32-26 32 26h-6v38zM340 170v-34h-6l18-22h44l18 22h-6v34zM476 170v-36h-6l29-26 12 11v-11h8v18l9 8h-6v36zM534 172v-28h-5l15-18h36V86l16-46 16 46v86zM630 180v-42h-6l30-28 30 28h-6v10h40l14 16h-6v20zM860 190v-42h-6l18-24h44l18 24h-6v42z" />
        <path
          class="windows"
          d="M190 138h11v13h-11zM356 140h9v11h-9zM384 140h9v11h-9zM494 138h10v12h-10zM591 98a5 5 0 0 1 10 0v12h-10zM550 146h8v11h-8zM648 142h11v13h-11zM696 163h9v9h-9zM878 154h9v11h-9zM903 154h9v11h-9z"
        />
      </svg>
    </div>
  );
}
