import type { Panel } from "../room/panels";

export default {
  place: "tab",
  order: 40,
  icon: "notebook-pen",
  label: "tab-notes",
  load: () => import("./Notes"),
  shown: ({ view, me }) => view !== null && me !== null,
} satisfies Panel;
