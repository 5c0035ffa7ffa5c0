// After each step, as much of the table is shown as leaves the next question, or the latest answer, in sight.

import { onRender } from "../../static/studio.js";

let shown = "";

onRender(() => {
  const heading = document.querySelector('[data-screen="play"] [id^="turn-"]');
  if (heading && heading.id !== shown) {
    const answer = document.querySelector(".talk [data-latest]");
    if (!answer) scrollTo(0, 0);
    if (shown && !heading.closest(".in-hand")) {
      (answer ?? heading.parentElement)?.scrollIntoView({ block: "nearest" });
    }
  }
  shown = heading?.id ?? "";
});
