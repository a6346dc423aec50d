import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 15,
  icon: "venetian-mask",
  label: "show-card",
  load: () => import("./ShowCard"),
  shown: ({ room, member, view }) =>
    room.gathering === "narrated" && member?.part === "overseer" && view !== null,
} satisfies Panel;
