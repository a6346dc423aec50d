import type { Panel } from "../room/panels";

export default {
  place: "tab",
  order: 10,
  icon: "sliders-horizontal",
  label: "tab-setup",
  load: () => import("./SetupPanel"),
  shown: ({ room }) => room.stage === "lobby",
} satisfies Panel;
