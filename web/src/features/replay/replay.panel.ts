import type { Panel } from "../room/panels";

export default {
  place: "table",
  order: 0,
  icon: "history",
  label: "replay",
  load: () => import("./ReplayLink"),
  shown: ({ room }) => room.stage === "over",
} satisfies Panel;
