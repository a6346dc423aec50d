import type { Panel } from "../room/panels";

export default {
  place: "table",
  order: 6,
  icon: "users",
  label: "table-options",
  load: () => import("./Reminders"),
  shown: ({ room, me, member }) =>
    room.stage === "playing" && (typeof me?.will === "string" || !!member?.real_name),
} satisfies Panel;
