import { render } from "preact";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import { loadLanguage } from "../i18n/interface";
import { Stalled } from "../ui/Lazy";
import { type Route, Router, routes } from "../ui/Router";
import { Sky } from "../ui/Sky";
import { TapGuard } from "../ui/TapGuard";
import { Toasts } from "../ui/toasts";

const found = import.meta.glob<Route>("../**/*.route.ts", { import: "default", eager: true });
routes.push(...Object.values(found));

function App() {
  return (
    <>
      <Sky />
      <Router />
      <div class="page narrow while-blank">
        <Stalled />
      </div>
      <Toasts />
      <TapGuard />
    </>
  );
}

// A translation that is held up leaves the page in English meanwhile.
const patience = new Promise((resume) => setTimeout(resume, 3000));
Promise.race([loadLanguage(), patience]).finally(() =>
  render(<App />, document.getElementById("app") as HTMLElement),
);
