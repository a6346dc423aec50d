import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 23,
  icon: "clipboard-list",
  label: "sheet",
  load: () => import("./SheetLink"),
  shown: ({ room }) => !!room.judged,
} satisfies Panel;
