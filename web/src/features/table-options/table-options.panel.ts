import type { Panel } from "../room/panels";

export default {
  place: "table",
  order: 5,
  icon: "users",
  label: "table-options",
  load: () => import("./TableOptions"),
  shown: ({ room }) => room.stage === "lobby" && !room.resolver && !!room.table_options?.length,
} satisfies Panel;
