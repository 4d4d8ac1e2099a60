// Coming into an open class: its code, then one's own name.

import { onRefusal, post } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { button, find, html } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";
import { toast } from "../lib/toast.js";
import { t } from "../lib/words.js";
import { goHome, onCode } from "./code-form.js";

/** @typedef {{id: string, label: string, picked: boolean}} Seat */

/** The long code, which the server gives for the short one. */
let code = "";

/** @param {string} name */
async function isMe(name) {
  const question = t("classes--are-you", { name });
  const dialog = html("dialog", { "aria-label": question });
  const yes = button({ label: t("classes--its-me"), icon: "tick", class: "primary big" }, () =>
    dialog.close("yes"),
  );
  const no = button({ label: t("classes--not-me"), class: "big" }, () => dialog.close());
  dialog.append(
    html("div", { class: "notice" }, html("h2", {}, question), html("div", { class: "row" }, yes, no)),
  );
  return (await ask(dialog)) === "yes";
}

/** @param {Seat} seat */
function drawSeat({ id, label, picked }) {
  const refused = onRefusal((refusal) => {
    toast(refusal.message);
    if (refusal.code === "name-picked") return showNames(code);
  });
  const pick = async () =>
    (await isMe(label)) && post("/join/pick", { code, pupil: id }).then(goHome, refused);
  const look = picked ? { icon: "tick", class: "arrived" } : {};
  return html("li", {}, button({ label, ...look }, pick));
}

/** @param {string} typed */
async function showNames(typed) {
  const open = await post("/join", { code: typed });
  code = open.code;
  find("#knock", HTMLElement).hidden = true;
  find("#pick", HTMLElement).hidden = false;
  find("#class-name", HTMLElement).textContent = open.class;
  find(".seats", HTMLElement).replaceChildren(...open.pupils.map(drawSeat));
  find("#pick h1", HTMLElement).focus();
}

onCode(find("#knock form", HTMLFormElement), showNames);

const ownAccount = document.querySelector("#join-account");
if (ownAccount instanceof HTMLFormElement) {
  onSubmit(ownAccount, ({ name }) => post("/join/account", { code, name }).then(goHome));
}
