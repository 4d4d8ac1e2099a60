// The header of every page.

import { post, request } from "../lib/api.js";
import { confirmAction } from "../lib/dialog.js";
import { find, findAll, onClick } from "../lib/dom.js";
import { t } from "../lib/words.js";

const menu = find("#menu", HTMLElement);
const menuButton = find("#menu-button", HTMLElement);

/** @param {boolean} open */
function showMenu(open) {
  menu.classList.toggle("open", open);
  menuButton.setAttribute("aria-expanded", String(open));
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof Node) || menu.contains(target)) return;
  showMenu(menuButton.contains(target) && !menu.classList.contains("open"));
});
addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));

// Pages keep their own place in the address's fragment, which the link would replace.
find(".skip-link", HTMLElement).addEventListener("click", (event) => {
  event.preventDefault();
  find("#main", HTMLElement).focus();
});

for (const choice of findAll("[data-language]")) {
  choice.addEventListener("click", async () => {
    await post("/language", { language: choice.dataset.language });
    location.reload();
  });
}

// A stranger becomes a guest by making something, such as an attempt.
addEventListener("created", () => {
  document.querySelector("#sign-in")?.remove();
  find("#sign-out", HTMLElement).hidden = false;
});

onClick("#sign-out", async () => {
  const isGuest = "guest" in find("#sign-out", HTMLElement).dataset;
  if (isGuest && !(await confirmAction(t("leave-guest-question"), t("leave-guest-yes")))) return;
  await request("DELETE", "/session");
  sessionStorage.clear();
  location.assign(isGuest ? "/" : "/sign-in");
});

// A page brought back from the browser's memory would show old stars, or the child before.
addEventListener("pageshow", (event) => event.persisted && location.reload());
