import { useState } from "preact/hooks";
import { serverInfo } from "../../api/server";
import { t } from "../../i18n/interface";
import { Switch } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { useRoom } from "../room/context";
import { pushEndpoint, subscribeRequest } from "../room/push";

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

async function subscription(key: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: bytesOf(key) };
  // A subscription made for an earlier key of this server stands in the way of a new one.
  return pushManager.subscribe(options).catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/** Web Push: word of a new phase, a waiting action or a mention reaches a closed tab. */
export function Notifications() {
  const { me, room, ask } = useRoom();
  const [problem, setProblem] = useState("");
  const endpoint = pushEndpoint(room.code);
  const key = serverInfo()?.push_key;
  const able = "serviceWorker" in navigator && "PushManager" in window;

  async function subscribe(pushKey: string) {
    if ((await Notification.requestPermission()) !== "granted") return setProblem(t("push-denied"));
    const made = await subscription(pushKey).catch(() => null);
    if (!made) return setProblem(t("push-failed"));
    setProblem("");
    if (await ask(subscribeRequest(made))) endpoint.value = made.endpoint;
  }

  // The browser's subscription stays, since other games on this device may use it.
  async function unsubscribe() {
    if (await ask({ type: "unsubscribe", endpoint: endpoint.value })) endpoint.value = "";
  }

  return (
    <>
      <Switch
        label={t("push")}
        hint={t(!key ? "push-off" : able ? "push-about" : "push-unable")}
        value={!!me?.subscribed && !!endpoint.value}
        disabled={!key || !able}
        onChange={(on) => (on && key ? subscribe(key) : unsubscribe())}
      />
      <Problem words={problem} />
    </>
  );
}
