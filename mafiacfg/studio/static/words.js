// The few words of the Studio's own that players see too.

import { all } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(document.body.dataset.words ?? "{}");

/**
 * In the language of the table that is on show, or else of the link.
 * @param {string} key
 * @param {string} otherwise The language if neither has one.
 */
export function playerWord(key, otherwise = "en") {
  const table = document.querySelector("#desk:not([hidden]) #screen .page[lang]");
  const language = table?.getAttribute("lang") ?? /[#?&]lang=(\w+)/.exec(location.hash)?.[1] ?? otherwise;
  return (WORDS[language] ?? WORDS.en)[key];
}

/** @param {string} [otherwise] */
export function sayWords(otherwise) {
  for (const it of all("[data-word]")) it.textContent = playerWord(it.dataset.word ?? "", otherwise);
}
