import type { Panel } from "../room/panels";

export default {
  place: "tab",
  order: 35,
  icon: "lightbulb",
  label: "why",
  load: () => import("./Why"),
  shown: ({ room, member }) =>
    room.stage === "over" || (room.stage === "playing" && member?.part === "overseer"),
} satisfies Panel;
