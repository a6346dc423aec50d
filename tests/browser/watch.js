// Runs before the app. It knows what the page is waiting for, and which clicks reach a control.
{
  // Taken now, since a test may put a clock of its own in their place.
  const { fetch, setTimeout, clearTimeout, requestAnimationFrame } = window;
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  /** What is on its way, as promises with their names. */
  const awaited = new Map();
  /** Something has happened that the page may not have drawn yet, or acted on in an effect. */
  let stirred = true;

  function track(name, promise) {
    const over = () => {
      awaited.delete(settled);
      stirred ||= name !== "ping";
    };
    const settled = promise.then(over, over);
    awaited.set(settled, name);
    return promise;
  }

  for (const kind of ["click", "keydown", "input", "change", "popstate", "close"]) {
    addEventListener(kind, () => (stirred = true), { capture: true });
  }

  // An estimate of balance takes as long as it takes.
  window.fetch = (to, how) =>
    `${to}`.includes("/balance") ? fetch(to, how) : track(`${to}`, fetch(to, how));
  for (const form of ["json", "text", "blob"]) {
    const read = Response.prototype[form];
    Response.prototype[form] = function () {
      return track(this.url, read.call(this));
    };
  }

  // Vite adds a link for each script and style sheet that an `import()` needs.
  HTMLHeadElement.prototype.appendChild = function (node) {
    if (["modulepreload", "stylesheet"].includes(node.rel)) {
      track(node.href, new Promise((done) => (node.onload = node.onerror = done)));
    }
    return Node.prototype.appendChild.call(this, node);
  };

  let socket;
  window.WebSocket = class extends WebSocket {
    #unanswered = [];
    constructor(...address) {
      super(...address);
      socket = this;
      this.#expect("hello");
      this.addEventListener("close", () => this.#giveUp());
      this.addEventListener("message", ({ data }) => {
        const { type, id } = JSON.parse(data);
        this.greeted ||= type === "snapshot";
        stirred ||= type !== "pong";
        this.#answer("hello");
        this.#answer(type === "pong" ? "ping" : id);
      });
    }
    send(data) {
      const { type, id = type } = JSON.parse(data);
      if (type !== "hello" && this.readyState === WebSocket.OPEN) this.#expect(id);
      super.send(data);
    }
    close(...reason) {
      this.#giveUp();
      super.close(...reason);
    }
    #expect(id) {
      track(id, new Promise((done) => this.#unanswered.push({ id, done })));
    }
    #answer(id) {
      const at = this.#unanswered.findIndex((frame) => frame.id === id);
      if (at >= 0) this.#unanswered.splice(at, 1)[0].done();
    }
    #giveUp() {
      for (const { done } of this.#unanswered.splice(0)) done();
    }
  };
  const connected = () => socket?.readyState === WebSocket.OPEN && socket.greeted;
  /** Its answer comes after all that the server has sent so far. */
  const ping = () => connected() && socket.send('{"type":"ping"}');

  async function rest() {
    while (stirred || awaited.size) {
      await Promise.all(awaited.keys());
      if (!stirred) continue;
      stirred = false;
      await painted();
    }
  }

  /** Timers of more than `beyond` milliseconds that come due are kept here, while it is set. */
  let held = null;
  const due = new Map();
  window.setTimeout = (action, delay, ...values) => {
    const run = () => action(...values);
    const fire = () => (held && delay > held.beyond ? due.set(timer, run) : run());
    const timer = setTimeout(fire, delay);
    return timer;
  };
  window.clearTimeout = (timer) => {
    due.delete(timer);
    clearTimeout(timer);
  };

  const clicks = [];
  addEventListener(
    "click",
    ({ target, detail }) => {
      const control = target.closest("button, a, summary");
      if (detail && control) clicks.push(control.ariaLabel ?? control.textContent.trim());
    },
    { capture: true },
  );

  let leaving = false;
  addEventListener("beforeunload", () => (leaving = true));

  const noGuard = new CSSStyleSheet();
  noGuard.replaceSync(".tap-guard { display: none !important }");
  const regions = () => document.querySelectorAll("main, dialog[open] > .stack");

  window.watch = {
    clicks,
    painted,
    catchUp: ({ patience, ask, guarded }) =>
      new Promise((done, fail) => {
        if (guarded === document.adoptedStyleSheets.includes(noGuard)) {
          document.adoptedStyleSheets = guarded ? [] : [noGuard];
        }
        const late = () => fail(new Error(`still waiting for ${[...awaited.values()]}`));
        const timer = setTimeout(late, patience);
        if (ask) ping();
        rest().then(() => done(clearTimeout(timer)));
      }),
    holdTimers(beyond) {
      held = { beyond };
    },
    releaseTimers() {
      held = null;
      for (const [timer, run] of due) {
        due.delete(timer);
        run();
      }
    },
    /** No timer is about to send a request, open a socket or load the page again. */
    idle: () =>
      !leaving &&
      !document.querySelector("[aria-busy=true], .while-blank .notice") &&
      (!location.pathname.startsWith("/g/") || connected()),
    filled: () => regions().length && [...regions()].every((region) => region.innerText.trim()),
  };
}
