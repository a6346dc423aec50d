import type { Route } from "../../ui/Router";

export default {
  path: /^\/replay(\/(?<id>[\w-]+))?\/?$/,
  load: () => import("./ReplayPage"),
  link: { href: "/replay", icon: "history", label: "replay-open" },
} satisfies Route;
