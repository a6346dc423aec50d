// Runs before the app, and only looks on: which clicks reach a control, and what is on its way.
{
  const clicks = [];
  let socket;
  let fetching = 0;

  addEventListener(
    "click",
    ({ target, detail }) => {
      const control = target.closest("button, a, summary");
      const name = control && (control.ariaLabel ?? control.textContent.trim());
      if (detail) clicks.push({ at: performance.now(), name });
    },
    { capture: true },
  );

  window.WebSocket = class extends WebSocket {
    unanswered = new Set();
    constructor(address) {
      super(address);
      socket = this;
      this.addEventListener("message", ({ data }) => {
        const { type, id } = JSON.parse(data);
        this.greeted ||= type === "snapshot";
        this.unanswered.delete(type === "pong" ? "ping" : id);
      });
    }
    send(data) {
      const { type, id = type } = JSON.parse(data);
      if (type !== "hello") this.unanswered.add(id);
      super.send(data);
    }
  };

  const { fetch } = window;
  window.fetch = (to, how) => {
    if (`${to}`.endsWith("/balance")) return fetch(to, how);
    fetching++;
    return fetch(to, how).finally(() => fetching--);
  };

  const inRoom = () => location.pathname.startsWith("/g/");
  const connected = () => socket?.readyState === WebSocket.OPEN && socket.greeted;
  const regions = () => document.querySelectorAll("main, dialog[open] > .stack");

  window.watch = {
    clicks,
    /** Its answer comes after all that the server has sent so far. */
    ping: () => inRoom() && connected() && socket.send('{"type":"ping"}'),
    atRest: () =>
      !fetching &&
      !document.querySelector("[aria-busy=true]") &&
      (!inRoom() || (connected() && !socket.unanswered.size)),
    filled: () => regions().length && [...regions()].every((region) => region.innerText.trim()),
  };
}
