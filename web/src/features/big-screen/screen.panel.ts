import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 22,
  icon: "tv",
  label: "screen",
  load: () => import("./ScreenLink"),
} satisfies Panel;
