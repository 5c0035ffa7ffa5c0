// A move can change the page's height. The next question is brought into sight.

import { onRender } from "../../static/studio.js";

let shown = "";

onRender(() => {
  const heading = document.querySelector('[data-screen="play"] [id^="turn-"]');
  if (heading && heading.id !== shown) {
    if (heading.closest(".in-hand") || !shown) scrollTo(0, 0);
    else heading.parentElement?.scrollIntoView({ block: "nearest" });
  }
  shown = heading?.id ?? "";
});
