import type { Panel } from "../room/panels";

export default {
  place: "tab",
  order: 50,
  icon: "book-open",
  label: "tab-roles",
  load: () => import("./Roles"),
} satisfies Panel;
