// Files to and from the player's device.

import { h } from "../dom.js";
import { demand } from "../services.js";

/** The address of one of the site's own files. @param {string} path */
export const siteFile = (path) => new URL(`../../${path}`, import.meta.url).href;

/**
 * A button that asks for a file, and gives its own bytes: the engine finds the encoding.
 * @param {string} label
 * @param {number} megabytes The most that it may have.
 * @param {(file: Promise<{name: string, base64: string}>) => void} use
 */
export function fileButton(label, megabytes, use) {
  const input = h("input", { type: "file" });
  input.oninput = (event) => event.stopPropagation();
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) use(read(file, megabytes));
  };
  input.onclick = () => {
    input.value = ""; // Or choosing the same file again would do nothing.
  };
  return h("label", { class: "button file" }, label, input);
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} id Its table's. */
export async function downloadSave(id) {
  const { name, base64 } = await demand(`saves/${id}`);
  download(
    name,
    Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  );
}

/** @param {File} file @param {number} megabytes @returns {Promise<{name: string, base64: string}>} */
function read(file, megabytes) {
  const { name } = file;
  return new Promise((resolve, reject) => {
    if (file.size > megabytes * 1e6) {
      throw new Error(`${name} is too large: the limit is ${megabytes} MB.`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve({ name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
