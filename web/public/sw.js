// Shows Web Push messages, which arrive already worded. It caches nothing.

self.addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  const options = { body, tag, renotify: true, icon: "/favicon.svg", data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(new URL(event.notification.data, self.location.origin)));
});

async function bringUp(address) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === address.pathname);
  return open ? open.focus() : self.clients.openWindow(address.href);
}
