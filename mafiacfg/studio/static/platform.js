// The one place that knows which of the two ways the Studio is served.

import * as database from "./database.js";
import { onDevice } from "./memory.js";
import * as served from "./served.js";
import * as workers from "./workers.js";

export const isStatic = document.documentElement.dataset.mode === "static";
export const { backend } = isStatic ? workers : served;
export const { store } = isStatic ? database : served;

/** The address of a published Studio: this one, or the one that was given on this device. */
export const site = () => (isStatic ? new URL(".", location.href).href : onDevice.get("site", ""));

if (isStatic) workers.warmUp();
else served.announce();
