// The service worker, newer builds, and asking the browser to keep what is stored.

import { showKeeping, showOffer } from "./notices.js";
import { APP, ROOT } from "./places.js";

/** Keep the site for use with no network. @param {() => void} onnewer */
export async function keepSite(onnewer) {
  navigator.storage?.persisted?.().then(showKeeping, () => {});
  const workers = navigator.serviceWorker; // There are none over plain HTTP.
  const registration = await workers?.register(`${ROOT}service-worker.js`).catch(() => null);
  if (!registration) return;
  let offered = false;
  const offer = () => {
    if (offered) return;
    offered = true;
    showOffer(() => {
      if (!registration.waiting) return location.reload(); // Another tab has taken it already.
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    });
    onnewer();
  };
  const look = () => {
    if (registration.waiting && registration.active) offer();
    registration.installing?.addEventListener("statechange", look);
  };
  registration.onupdatefound = look;
  look();
  registration.active?.postMessage(APP);

  // From a home screen, one page may stay open for weeks.
  const check = () => document.hidden || !navigator.onLine || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
}

let asked = false;

/** Not before there is something to keep, since Firefox puts the question to the player. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().then(showKeeping, () => {});
  asked = true;
}
