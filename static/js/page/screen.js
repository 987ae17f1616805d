// Puts Python's HTML on the screen without disturbing what the player is doing.
import { holdFocus } from "../input/meaning.js";
import { find, fixture, root } from "./dom.js";
import { Morpher } from "./morph.js";
import { drawQrCodes } from "./qr.js";
import { Scrolling } from "./scrolling.js";

const GAME = document.title;

/** When the control that had focus has gone, focus moves to what the screen is about. */
function rescueFocus() {
  const focused = document.activeElement;
  if (focused && focused !== document.body && !focused.closest("dialog:not([open])")) return;
  const within = find("dialog[open]");
  const target = within ? find("h2", within) : (find("[data-focus]") ?? fixture("app"));
  target?.focus({ preventScroll: true });
}

export class Screen {
  #draft;
  #dialogs;
  #messages;
  /** What Python last called the page. */
  #title = "";
  #morpher = new Morpher();
  #scrolling = new Scrolling();

  /**
   * @param {import("../input/draft.js").Draft} draft
   * @param {import("./dialogs.js").Dialogs} dialogs
   * @param {import("./messages.js").Messages} messages
   */
  constructor(draft, dialogs, messages) {
    this.#draft = draft;
    this.#dialogs = dialogs;
    this.#messages = messages;
  }

  watch() {
    this.#scrolling.watch();
  }

  /** @param {string} html */
  draw(html) {
    const hadFocus = document.activeElement !== document.body;
    const keepInView = this.#scrolling.beforeRedraw();
    const followFocus = holdFocus(fixture("app"), html);
    this.#morpher.morph(fixture("app"), html);
    // A `:has` on the root would do this, but then each announcement would restyle the whole page.
    root.toggleAttribute("data-big-screen", fixture("app").dataset.layout === "big");
    followFocus();
    this.#dialogs.sync();
    this.#draft.sync();
    this.#showTitle();
    keepInView();
    if (hadFocus) rescueFocus();
    drawQrCodes();
    document.dispatchEvent(new Event("drawn"));
  }

  /** A screen reader reads a page's title as it loads, and has to be told of any later one. */
  #showTitle() {
    const { title } = fixture("app").dataset;
    if (!title || title === this.#title) return;
    if (this.#title) this.#messages.announce(title);
    this.#title = title;
    document.title = `${title} · ${GAME}`;
  }
}
