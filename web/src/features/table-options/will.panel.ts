import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 15,
  icon: "scroll-text",
  label: "will",
  load: () => import("./Will"),
  shown: ({ me, room }) => room.stage === "playing" && typeof me?.will === "string",
} satisfies Panel;
