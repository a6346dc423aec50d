import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 10,
  icon: "gavel",
  label: "desk",
  load: () => import("./Desk"),
  shown: ({ hosting, room }) => hosting && room.gathering !== "narrated" && !room.resolver,
} satisfies Panel;
