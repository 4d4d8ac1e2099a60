// One click starts a plan, and opens the projector.

import { post } from "../lib/api.js";
import { findAll } from "../lib/dom.js";

for (const button of findAll("[data-plan]")) {
  button.addEventListener("click", async (event) => {
    if (event.detail > 1) return;
    await post(`${location.pathname}/${button.dataset.plan}`, {});
    location.assign("live");
  });
}
