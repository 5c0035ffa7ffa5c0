// Small helpers for elements and files.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} html */
export const parse = (html) => element("template", { innerHTML: html }).content;

/**
 * A message, with what it has between backticks set as code.
 * @param {string} message
 */
export const prose = (message) =>
  message.split("`").map((words, index) => (index % 2 ? element("code", {}, words) : words));

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const LARGEST_UPLOAD = 20_000_000;

/**
 * A chosen file, as Python takes it.
 * @param {File} file
 * @returns {Promise<{name: string, base64: string}>}
 */
export function upload(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_UPLOAD) throw new Error(`${file.name} is too large to open.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

const LARGE_PICTURE_BYTES = 200_000;
const PICTURE_PX = 800;

/**
 * A photo is scaled down to what a card can show, since it goes into the design's file. Any other file stays as it is.
 * @param {File} file
 */
export async function fitted(file) {
  const picture = /^image\/(png|jpeg)$/.test(file.type) && (await createImageBitmap(file).catch(() => null));
  if (!picture) return file;
  let [small, side] = [file, Math.max(picture.width, picture.height)];
  for (let limit = PICTURE_PX; small.size > LARGE_PICTURE_BYTES || side > 2 * PICTURE_PX; limit *= 0.75) {
    const scale = Math.min(1, limit / Math.max(picture.width, picture.height));
    const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
    const canvas = element("canvas", { width, height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, file.type));
    small = new File([blob], file.name);
    side = limit;
  }
  return small;
}
