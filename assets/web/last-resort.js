// Tells the player if one of the game's scripts does not load, or fails where nothing catches it. This is
// no module, so that it runs even when they cannot.

{
  const folder = new URL(".", document.querySelector("script")?.src).href;
  /** @param {ErrorEvent} event */
  const report = (event) => {
    const isOurs = event.target instanceof HTMLScriptElement || event.filename?.startsWith(folder);
    const status = document.getElementById("status");
    const hasTrapped = event.error?.name === "RuntimeError";
    if (!(isOurs || hasTrapped) || !status || document.body.dataset.place === "failed") return;
    document.body.dataset.place = "failed";
    document.exitPointerLock?.();
    const cause = event.message ?? "a script did not load";
    status.textContent = `The game has stopped (${cause}). Reload the page. If that does not help, update this browser.`;
  };
  addEventListener("error", report, { capture: true });
}
