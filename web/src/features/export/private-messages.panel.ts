import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 41,
  icon: "mail",
  label: "private-messages",
  load: () => import("./PrivateMessages"),
  shown: ({ room, view, member }) =>
    !!view && !!room.options.role_messages && (view.seat !== null || member?.part === "overseer"),
} satisfies Panel;
