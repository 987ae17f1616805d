// Buttons. Each declares what it does in a data attribute.
import { closest, eventOf, fixture, root } from "../page/dom.js";
import { Typing } from "./typing.js";

export class Controls {
  #send;
  #draft;
  #dialogs;
  #messages;
  #updates;
  #languages;
  #files;
  #typing;

  /**
   * @param {import("../protocol.js").Send} send
   * @param {import("./draft.js").Draft} draft
   * @param {import("../page/dialogs.js").Dialogs} dialogs
   * @param {import("../page/messages.js").Messages} messages
   * @param {import("../offline/updates.js").Updates} updates
   * @param {import("../page/languages.js").Languages} languages
   * @param {import("../storage/files.js").Files} files
   */
  constructor(send, draft, dialogs, messages, updates, languages, files) {
    this.#send = send;
    this.#draft = draft;
    this.#dialogs = dialogs;
    this.#messages = messages;
    this.#updates = updates;
    this.#languages = languages;
    this.#files = files;
    this.#typing = new Typing(send);
  }

  watch() {
    root.toggleAttribute("data-can-share", "share" in navigator);
    document.addEventListener("click", (event) => this.#onClick(event));
    // A notice is about the screen that it was given on. This runs before a tap can lead to a new one.
    document.addEventListener("click", () => this.#messages.clear(), true);
    for (const leaving of ["popstate", "beforeprint"])
      addEventListener(leaving, () => this.#messages.clear());
    this.#typing.watch();
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    this.#typing.flush();
    const isOnBackdrop = event.target instanceof HTMLDialogElement;
    const control = closest(event, "button");
    const dataset = control?.dataset ?? {};
    if (isOnBackdrop || "close" in dataset)
      this.#dialogs.dismiss(/** @type {HTMLDialogElement} */ (closest(event, "dialog")));
    else if (closest(event, "a")?.getAttribute("href") === location.hash) this.#arriveAgain();
    else if (control && dataset.event) this.#sendEventOf(control);
    else if (dataset.import) this.#files.choose(Number(dataset.import), dataset.kind ?? "");
    else if (dataset.exported === "copy") this.#copy(this.#files.exported.text);
    else if (dataset.exported) this.#share({ files: [this.#files.toShare] }, this.#files.exported.text);
    else if (dataset.open) this.#dialogs.open(dataset.open);
    else if (dataset.language) this.#languages.choose(dataset.language);
    else if (dataset.copy) this.#copy(dataset.copy);
    else if (dataset.share) this.#share({ text: dataset.share }, dataset.share);
    else if ("print" in dataset) this.#print();
    else if ("reload" in dataset || control?.id === "retry") this.#updates.startAgain();
  }

  /** A link to the address that is already open makes the browser do nothing. */
  #arriveAgain() {
    this.#dialogs.closeOwn();
    this.#send({ type: "go", hash: location.hash });
  }

  /** @param {HTMLElement} control */
  #sendEventOf(control) {
    this.#messages.clear();
    // Should the engine still be loading, this shows the player that the tap is waiting for it.
    root.toggleAttribute("data-waiting", true);
    const box = /** @type {HTMLInputElement | null} */ (document.getElementById(control.dataset.with ?? ""));
    const row = "withRow" in control.dataset ? this.#draft.row : {};
    this.#send(eventOf(control, box ? { value: box.value } : row));
  }

  /** In some apps `print` does nothing, and does not say so. Where it works, the advice goes unseen. */
  #print() {
    this.#messages.notifyOf("no-print");
    print();
  }

  /**
   * Must start inside the click, or Safari refuses.
   * @param {string} text
   */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#messages.notifyOf("copied");
    } catch {
      const box = /** @type {HTMLTextAreaElement} */ (fixture("by-hand-text"));
      box.value = text;
      this.#dialogs.open("by-hand");
      box.focus();
      box.select();
    }
  }

  /**
   * @param {ShareData} shared
   * @param {string} text What to copy, if that cannot be shared.
   */
  async #share(shared, text) {
    try {
      await navigator.share(shared);
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) this.#copy(text);
    }
  }
}
