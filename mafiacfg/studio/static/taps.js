// A double click or tap does one thing. Its second half would hit whatever has taken the place of the first's button.

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;
/** Pressing these twice is meant, or selects a word. */
const REPEATS =
  "[data-step], [data-repeats], textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

/** The last tap that counted. @type {MouseEvent | undefined} */
let tap;
let isTouch = false;
let isSecondTap = false;

// An iPhone does not count taps as a mouse's clicks are counted.
addEventListener(
  "pointerdown",
  ({ pointerType, timeStamp, clientX, clientY }) => {
    isTouch = pointerType !== "mouse";
    isSecondTap =
      isTouch &&
      tap !== undefined &&
      timeStamp - tap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - tap.clientX, clientY - tap.clientY) < FINGER_PX;
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    const { detail, target } = event;
    if (!detail) return; // by a key or a script
    const repeated = (/** @type {EventTarget | null | undefined} */ it) =>
      it instanceof Element && it.closest(REPEATS);
    const isMeant = repeated(target) && repeated(target) === repeated(tap?.target);
    if (isMeant || !(isTouch ? isSecondTap : detail > 1)) tap = event;
    else {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);
