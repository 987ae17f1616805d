// Patches Python's HTML into the page, and leaves alone whatever Python has not changed.
import { Idiomorph } from "idiomorph";

/**
 * A box follows Python only when Python's value changes, and never while it is being typed in.
 * @param {HTMLInputElement} box
 * @param {string} value
 */
function updateBox(box, value) {
  const follows = box.defaultValue !== value && box !== document.activeElement;
  const wanted = follows ? value : box.value;
  box.defaultValue = value;
  if (box.value !== wanted) box.value = wanted;
}

/** @param {Element} element */
const withDescendants = (element) => [element, ...element.querySelectorAll("*")];

export class Morpher {
  /**
   * Each element as Python last gave it. The page itself is no guide, since the shell, a translator or an
   * extension may have changed it.
   * @type {WeakMap<Element, Element>}
   */
  #sources = new WeakMap();

  #callbacks = {
    /**
     * @param {Node} current
     * @param {Node} next
     */
    beforeNodeMorphed: (current, next) => {
      if (!(current instanceof Element && next instanceof Element)) return true;
      if (this.#sources.get(current)?.isEqualNode(next)) return false;
      this.#sources.set(current, next);
      if (current instanceof HTMLInputElement && next instanceof HTMLInputElement)
        updateBox(current, next.defaultValue);
      return true;
    },
    /** @param {Node} node */
    afterNodeAdded: (node) => {
      if (!(node instanceof Element)) return;
      const copies = withDescendants(/** @type {Element} */ (node.cloneNode(true)));
      // One that was moved here from elsewhere in the page has its source already.
      for (const [index, element] of withDescendants(node).entries())
        if (!this.#sources.has(element)) this.#sources.set(element, copies[index]);
    },
    /** @param {string} name */
    beforeAttributeUpdated: (name, /** @type {Element} */ element) =>
      name !== "open" && !(name === "value" && element instanceof HTMLInputElement),
    /** @param {Node} node */
    beforeNodeRemoved: (node) => !(node instanceof Element && node.matches("#notice, #announcer")),
  };

  /**
   * @param {HTMLElement} element
   * @param {string} html
   */
  morph(element, html) {
    Idiomorph.morph(element, html, { callbacks: this.#callbacks });
  }
}
