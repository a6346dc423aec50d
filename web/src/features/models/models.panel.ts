import type { Panel } from "../room/panels";

export default {
  place: "notice",
  order: 1,
  icon: "sparkles",
  label: "model",
  load: () => import("./ModelNotice"),
  shown: ({ room }) => room.stage !== "over" && Boolean(room.models?.length),
} satisfies Panel;
