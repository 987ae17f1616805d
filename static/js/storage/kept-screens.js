// Screens that Python has drawn ahead, for a later visit to show while the engine starts. Each bears a sum of all
// that it was drawn from, so one that might be untrue is never found, whoever made the change.
import { build } from "../engine/build.js";
import { checksum } from "../engine/snapshot.js";
import { find, root } from "../page/dom.js";

/** The engine has been idle for this long before it is given the work. By then a row's marks have landed. */
const QUIET_MS = 500;
/** A tab that has this is in a room, which a new tab's screens would say nothing of. */
const IN_A_ROOM = "tab.inside";

/** @typedef {{addresses: string[], since: number, until: number, html: string}} Kept */
/** @typedef {import("../protocol.js").ShellEvent & {type: "start"}} Start */

export class KeptScreens {
  #saves;
  #archive;
  #engine;
  #startEvent;
  #timer = 0;
  /** What the last screens were drawn for. */
  #drawnFor = "";

  /**
   * @param {import("./saves.js").Saves} saves
   * @param {import("./archive.js").Archive} archive
   * @param {import("../engine/engine.js").Engine} engine
   * @param {(stored: Record<string, string>) => Start} startEvent
   */
  constructor(saves, archive, engine, startEvent) {
    this.#saves = saves;
    this.#archive = archive;
    this.#engine = engine;
    this.#startEvent = startEvent;
  }

  /** @returns {string | undefined} The HTML that is true of this address now, if any is kept. */
  find() {
    const keys = this.#saves.keys();
    const names = keys.filter((key) => key.startsWith("screen."));
    if (names.length === 0 || keys.includes(IN_A_ROOM)) return undefined;
    const [basis, now] = [`${this.#basis()} `, Date.now()];
    /** @type {Kept[]} */
    const screens = names.flatMap((name) => {
      const text = this.#saves.read(name);
      try {
        return text?.startsWith(basis) ? JSON.parse(text.slice(basis.length)) : [];
      } catch {
        return [];
      }
    });
    return screens.find(
      ({ addresses, since, until }) => addresses.includes(location.hash) && since <= now && now < until,
    )?.html;
  }

  /** Call after each reply. A page that is out of sight may be about to be closed, and does not wait. */
  renewSoon() {
    clearTimeout(this.#timer);
    root.dataset.screens = "due";
    if (document.hidden) this.#renew();
    else if (!find("#app[data-in-room]"))
      this.#timer = window.setTimeout(() => this.#engine.isIdle && this.#renew(), QUIET_MS);
  }

  #renew() {
    if (!this.#saves.hasRoomToSpare) return;
    const basis = this.#basis();
    const wanted = [basis, location.hash, new Date().toDateString()].join();
    if (wanted === this.#drawnFor) return this.#engine.goOnDrawingAhead();
    this.#drawnFor = wanted;
    this.#engine.drawAhead(this.#startEvent(this.#saves.shared()), this.#archive.lines(""), (drawn) => {
      if (drawn) {
        const { name, screens } = JSON.parse(drawn);
        this.#saves.keepScreen(name, `${basis} ${JSON.stringify(screens)}`);
      } else root.dataset.screens = "kept";
    });
  }

  #basis() {
    const { site, stored, platform } = this.#startEvent(this.#saves.shared());
    const zone = new Date().getTimezoneOffset();
    const parts = [build.id, root.lang, zone, site, platform, JSON.stringify(stored), this.#archive.text];
    return checksum(new TextEncoder().encode(parts.join("\0")).buffer);
  }
}
