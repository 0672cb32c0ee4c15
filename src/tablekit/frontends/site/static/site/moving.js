// From the start page to a table without loading a new page, which would start Python again.

/**
 * Make this document into the table's page at `address`. The caller then imports the page's script,
 * whose address this returns.
 * @param {string} address
 */
export async function becomeTable(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const old = sheetsOf(document);
  const sheets = sheetsOf(page).map((sheet) => document.importNode(sheet));
  const loaded = sheets.map((sheet) => {
    sheet.media = "not all"; // Until all can be shown at once.
    return new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  });
  document.head.append(...sheets);
  await Promise.allSettled(loaded);

  history.pushState(null, "", address);
  const { pathname } = location;
  addEventListener("popstate", () => location.pathname === pathname || location.reload());
  for (const sheet of sheets) sheet.removeAttribute("media");
  for (const sheet of old) sheet.remove();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = page.title;
  // Scripts that are loaded already hold on to these two elements.
  for (const name of ["body", "main"])
    mimic(document.querySelector(name), page.querySelector(name));
  document.querySelector("main")?.replaceChildren();
  scrollTo(0, 0);
  return new URL(page.querySelector("script[src]")?.getAttribute("src") ?? "", address).href;
}

/** @param {Document} page @returns {HTMLLinkElement[]} */
const sheetsOf = (page) =>
  [...page.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");

/** Give an element the attributes of another. @param {Element | null} own @param {Element | null} model */
function mimic(own, model) {
  for (const name of own?.getAttributeNames() ?? []) own?.removeAttribute(name);
  for (const { name, value } of model?.attributes ?? []) own?.setAttribute(name, value);
}
