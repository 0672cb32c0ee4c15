/** Keep the screen on, where the browser allows it. It lets go whenever the page is hidden. */
export function stayAwake() {
  let held = false;
  const hold = async () => {
    if (held || document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    held = Boolean(lock);
    lock?.addEventListener("release", () => {
      held = false;
    });
  };
  document.addEventListener("visibilitychange", hold);
  addEventListener("click", hold); // Safari grants it only after a tap.
  hold();
}
