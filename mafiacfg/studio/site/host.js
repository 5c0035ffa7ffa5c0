// Makes the host's phone page from the variant in the address, and becomes that page.

import { byId } from "../static/dom.js";
import { backend, warmUp } from "../static/workers.js";

try {
  const packed = new URLSearchParams(location.hash.slice(1)).get("v") ?? "";
  const { result, error } = await backend.ask({ call: "share.page_of_link", args: { packed } });
  if (error) throw new Error(error);
  await warmUp();
  document.open();
  document.write(result);
  document.close();
} catch (error) {
  byId("status").textContent = "This link does not open";
  byId("why").textContent = /** @type {Error} */ (error).message;
}
