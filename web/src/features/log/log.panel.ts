import type { Panel } from "../room/panels";

export default {
  place: "tab",
  order: 30,
  icon: "scroll-text",
  label: "tab-log",
  load: () => import("./Log"),
  shown: ({ view }) => view !== null,
} satisfies Panel;
