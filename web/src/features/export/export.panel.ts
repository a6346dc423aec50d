import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 40,
  icon: "clipboard-copy",
  label: "copy-for-forum",
  load: () => import("./ForumCopies"),
} satisfies Panel;
