import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 24,
  icon: "printer",
  label: "print",
  load: () => import("./PrintLink"),
} satisfies Panel;
