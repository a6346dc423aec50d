import type { Panel } from "../room/panels";

export default {
  place: "table",
  order: 5,
  icon: "trophy",
  label: "score",
  load: () => import("./Score"),
  shown: ({ room }) => !!room.judged && room.stage === "over",
} satisfies Panel;
