import type { Route } from "../../ui/Router";

export default {
  path: /^\/resolver\/?$/,
  load: () => import("./ResolverPage"),
  link: { href: "/resolver", icon: "clipboard-list", label: "resolver" },
} satisfies Route;
