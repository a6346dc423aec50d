import type { Route } from "../../ui/Router";

export default {
  path: /^\/game-night\/?$/,
  load: () => import("./GameNight"),
  link: { href: "/game-night", icon: "sofa", label: "game-night" },
} satisfies Route;
