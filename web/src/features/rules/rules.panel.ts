import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 25,
  icon: "list-checks",
  label: "table-rules",
  load: () => import("./TableRules"),
  shown: ({ view }) => view !== null,
} satisfies Panel;
