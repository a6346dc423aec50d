import type { Panel } from "../room/panels";

export default {
  place: "notice",
  order: 0,
  icon: "webhook",
  label: "webhook",
  load: () => import("./WebhookFault"),
  shown: ({ hosting, room }) => hosting && typeof room.webhook_fault === "number",
} satisfies Panel;
