import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 20,
  icon: "qr-code",
  label: "invite",
  load: () => import("./Invite"),
} satisfies Panel;
