// The one place that knows which of the two ways the Studio is served.

export const isStatic = document.documentElement.dataset.mode === "static";
export const { backend, store } = await (isStatic ? import("./standalone.js") : import("./served.js"));
