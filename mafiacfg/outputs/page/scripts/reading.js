// Reads a passage of the script aloud, so that everybody can close his eyes. The words are always on screen too.

import { byId } from "./dom.js";
import { fill } from "./wording.js";

const PAUSE_KEY = "mafiacfg pauses";
const BREATH_MS = 1200;
const VOICE_STARTS_WITHIN_MS = 3000;
const MS_PER_LETTER = 75; // of somebody who reads the screen aloud

// The lines that are read once for each seat are spelled out, and so are the pauses for this many players.
function spokenLines(written, players, [forBoss, forSeat]) {
  const lines = written.map((line) => ({ ...line, pause: line.pause * (line.per_player ? players : 1) }));
  return lines.flatMap((line, at) => {
    if (!line.in_turn) return [line];
    if (lines[at - 1]?.in_turn) return [];
    const length = lines.slice(at).findIndex((later) => !later.in_turn);
    return Array.from({ length: players }, (_, seat) => [
      { words: seat ? fill(forSeat, { seat }) : forBoss },
      ...lines.slice(at, at + length),
    ]).flat();
  });
}

// Calls back with whether the words were heard. Some browsers have the interface and no voice, or never answer.
function speak(words, language, done) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter((voice) => voice.lang.slice(0, 2) === language.slice(0, 2));
  if (!window.speechSynthesis || (voices.length && !fitting.length)) return done(false);
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = language;
  if (fitting.length) utterance.voice = fitting.find((voice) => voice.localService) ?? fitting[0];
  let watch = setTimeout(finish, VOICE_STARTS_WITHIN_MS, false);
  function finish(isHeard) {
    clearTimeout(watch);
    utterance.onstart = utterance.onend = utterance.onerror = null;
    done(isHeard);
  }
  utterance.onstart = () => {
    clearTimeout(watch);
    watch = setTimeout(finish, VOICE_STARTS_WITHIN_MS + 2 * MS_PER_LETTER * words.length, true);
  };
  utterance.onend = () => finish(true);
  utterance.onerror = () => finish(false);
  speechSynthesis.speak(utterance);
}

// Gives what opens the dialog on a passage.
export function scriptReader() {
  const [dialog, pause] = [byId("reading"), byId("pause")];
  let [lines, at, language, hasVoice] = [[], 0, "", true];
  let [timer, wakeLock, turn] = [0, null, 0];

  function hush() {
    turn += 1; // so that a line that is cut short leads to nothing
    clearTimeout(timer);
    window.speechSynthesis?.cancel();
  }

  function read(number) {
    hush();
    at = number;
    const [line, own] = [lines[at], turn];
    byId("next-line").setAttribute("aria-disabled", !line);
    byId("progress").textContent = line ? `${at + 1} / ${lines.length}` : "✓";
    if (!line) return;
    byId("line").textContent = line.words;
    const goOn = (isHeard) => {
      if (own !== turn) return;
      if (!isHeard) window.speechSynthesis?.cancel();
      hasVoice = isHeard;
      byId("no-voice").hidden = isHeard;
      const reading = isHeard ? 0 : MS_PER_LETTER * line.words.length;
      timer = setTimeout(read, reading + (line.pause ? line.pause * pause.value * 10 : BREATH_MS), at + 1);
    };
    if (hasVoice) speak(line.words, language, goOn);
    else goOn(false);
  }

  async function stayAwake() {
    if (!dialog.open || document.hidden) return;
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => null); // a low battery may refuse
    if (!dialog.open) wakeLock?.release();
  }

  try {
    pause.value = localStorage.getItem(PAUSE_KEY) ?? pause.value;
  } catch {
    // A browser may forbid storage, and the page works without it.
  }
  const showPause = () => (byId("pace").textContent = `${pause.value} %`);
  showPause();
  pause.oninput = () => {
    showPause();
    try {
      localStorage.setItem(PAUSE_KEY, pause.value);
    } catch {
      // As above.
    }
  };
  byId("repeat").onclick = () => read(at < lines.length ? at : 0);
  byId("next-line").onclick = () => read(Math.min(at + 1, lines.length));
  byId("stop").onclick = () => dialog.close();
  dialog.onclose = () => {
    hush();
    wakeLock?.release();
  };
  // A browser lets go of the screen when the page is hidden.
  document.addEventListener("visibilitychange", stayAwake);

  return (passage, state, onlyFor) => {
    [lines, language, hasVoice] = [spokenLines(passage.lines, state.players, onlyFor), state.language, true];
    byId("reading-title").textContent = passage.name;
    byId("no-voice").hidden = true;
    dialog.showModal();
    stayAwake();
    read(0);
  };
}
