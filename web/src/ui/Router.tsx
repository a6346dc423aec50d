// Each `NAME.route.ts` says which addresses it answers; its page loads when first visited.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { setAddress } from "../browser/history";
import { Lazy, type Loader } from "./Lazy";

type Params = Record<string, string>;

export interface Route {
  /** Its named groups become the page's props. */
  path: RegExp;
  load: Loader<never>;
  /** Lists the page on the home page. `label` is a message key. */
  link?: { href: string; icon: string; label: string };
}

/** Filled by `app/main.tsx`. */
export const routes: Route[] = [];

/** A link's secret is kept in its entry's state, which outlasts a reload but is no address. */
const SECRET = /^#(token|claim)=/;

function go(to: string, replace: boolean) {
  const { pathname, hash } = new URL(to, location.href);
  const secret = SECRET.test(hash) ? hash : undefined;
  setAddress(secret ? pathname : to, replace);
  history.replaceState({ ...history.state, secret }, "");
}

function here(): URL {
  if (SECRET.test(location.hash)) go(location.href, true);
  return new URL(history.state?.secret ?? location.href, location.href);
}

export const address = signal(here());

export function navigate(to: string, { replace = false } = {}) {
  go(to, replace);
  address.value = here();
  if (!replace) scrollTo(0, 0);
}

addEventListener("popstate", () => {
  address.value = here();
});

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
  if (link && plain && !link.target && link.origin === location.origin && find(link.pathname)) {
    event.preventDefault();
    navigate(link.href);
  }
});

function find(path: string): Route | undefined {
  return routes.find((route) => route.path.test(path));
}

const notFound = () => import("./NotFound");

export function Router() {
  const path = address.value.pathname;
  const route = find(path);
  const params = useMemo(() => ({ ...route?.path.exec(path)?.groups }), [path]);
  return <Lazy key={path} load={(route?.load ?? notFound) as Loader<Params>} props={params} />;
}
