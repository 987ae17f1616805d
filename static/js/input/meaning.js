// What a control means to a player. A redraw may reuse a button's element for another, or move it.

/** @param {EventTarget | null} target */
export const controlAt = (target) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("button, a, summary")) : null;

/**
 * The kind of its event and its name, so that Show a step means the same from one step to the next.
 * @param {HTMLElement | null} control
 */
export function meaningOf(control) {
  if (!control) return "";
  const kind = control.dataset.event ? JSON.parse(control.dataset.event).type : "";
  return `${kind} ${control.getAttribute("aria-label") ?? control.textContent}`;
}

/**
 * Call before a redraw, and call what it returns after. Focus then stays with its control's meaning, or is let go.
 * @param {ParentNode} page
 * @param {string} html What the page is about to hold.
 */
export function holdFocus(page, html) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  // Chromium works out every style when a focused element is removed, which is wasted half way through a redraw.
  const part = focused?.closest("#app [id]");
  if (part && !html.includes(`id="${part.id}"`)) focused?.blur();
  const control = controlAt(focused);
  const meaning = meaningOf(control);
  const event = control?.dataset.event;
  return () => {
    const isToggle = event !== undefined && control?.dataset.event === event;
    if (!control || (control.isConnected && (isToggle || meaningOf(control) === meaning))) return;
    control.blur();
    const moved = [...page.querySelectorAll("button")].find((other) => meaningOf(other) === meaning);
    moved?.focus({ preventScroll: true });
  };
}
