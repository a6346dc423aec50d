import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 90,
  icon: "trash",
  label: "delete-game",
  load: () => import("./DeleteGame"),
  shown: ({ member }) => member?.rank === "host",
} satisfies Panel;
