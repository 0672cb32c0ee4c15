// Redrawing only what differs. A piece of art is slow to put on the page, and a move changes few.

/** @type {(node: Node, index: number) => string} */
const nameOf = (node, index) =>
  `${node.nodeName} ${(node instanceof Element && node.getAttribute("data-key")) || index}`;

/**
 * Make a parent's children like these. One that has the tag and the `key` of a new one, or its
 * place if there is no key, stays with its listeners: so these must not hold on to a view.
 * @param {Node} parent
 * @param {Node[]} children
 */
export function patch(parent, children) {
  const old = new Map([...parent.childNodes].map((node, index) => [nameOf(node, index), node]));
  const wanted = children.map((child, index) => {
    const kept = old.get(nameOf(child, index));
    if (kept && !kept.isEqualNode(child)) copy(child, kept);
    return kept ?? child;
  });
  const staying = new Set(wanted);
  for (const node of old.values()) if (!staying.has(node)) node.remove();
  /** @type {Node | null} */
  let place = parent.firstChild;
  for (const node of wanted) {
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
  }
}

/** @param {Node} from @param {Node} to */
function copy(from, to) {
  if (!(from instanceof Element && (to instanceof HTMLElement || to instanceof SVGElement))) {
    to.nodeValue = from.nodeValue;
    return;
  }
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) === value) continue;
    // The content policy forbids a style as an attribute.
    if (name === "style") to.style.cssText = value;
    else to.setAttribute(name, value);
  }
  patch(to, [...from.childNodes]);
}
