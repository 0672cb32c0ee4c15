// Building a page. A string is always text, never markup.

/** @typedef {Node | string | number | boolean | null | undefined | readonly unknown[]} Child */
/** @typedef {Record<string, any> | null} Attributes */

/**
 * An element. `on...` is a listener, `style` an object, and `key` is for `fill`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace the children. Focus and scrolling return to the elements with the same `key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused !== parent && parent.contains(focused);
  const scrolled = [...parent.querySelectorAll("[data-key]")]
    .filter((old) => old.scrollTop || old.scrollLeft)
    .map((old) => ({ old, top: old.scrollTop, left: old.scrollLeft }));
  parent.replaceChildren(...nodes(children));

  /** @param {Element | null} old */
  const twin = (old) => `[data-key="${CSS.escape(old?.getAttribute("data-key") ?? "")}"]`;
  for (const { old, top, left } of scrolled) parent.querySelector(twin(old))?.scrollTo(left, top);
  for (const selector of hadFocus ? [twin(focused), ".primary", "button"] : []) {
    const next = /** @type {HTMLElement?} */ (parent.querySelector(`${selector}:not(:disabled)`));
    next?.focus({ preventScroll: true });
    if (next) return;
  }
}

/** A sentence from the server, with its `commands` set as code. @param {string} text */
export function prose(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/**
 * A whole number, typed or tapped. It stays a string, so that a large one loses no digit.
 * @param {{label: string, value: number | string, low?: number, high?: number | string}} options
 */
export function stepper({ label, value, low = 0, high }) {
  const input = h("input", { inputmode: "numeric", pattern: "\\d+", "aria-label": label, value });
  /** @param {bigint} change @param {string} name @param {string} sign */
  const button = (change, name, sign) => {
    const onclick = () => {
      let next = BigInt(/^-?\d+$/.test(input.value) ? input.value : Math.max(low, 0)) + change;
      if (high !== undefined && next > BigInt(high)) next = BigInt(high);
      input.value = String(next < low ? low : next);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return h("button", { type: "button", "aria-label": name, onclick }, sign);
  };
  const parts = [button(-1n, "Fewer", "−"), input, button(1n, "More", "+")];
  return { element: h("div", { class: "stepper" }, parts), input };
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes | undefined} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    const aria = name.startsWith("aria-");
    if (value === null || value === undefined || (value === false && !aria)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") {
      for (const property in value) element.style.setProperty(property, value[property]);
    } else {
      element.setAttribute(
        name === "key" ? "data-key" : name,
        value === true && !aria ? "" : value,
      );
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {readonly unknown[]} children @returns {(Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === null || child === undefined || typeof child === "boolean") return [];
    return child instanceof Node ? child : String(child);
  });
}
