// The forms that end in being signed in: keeping a guest's stars, signing in, and the first set-up.

import { post } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";

const form = find("#account", HTMLFormElement);
const password = find("[name=password]", HTMLInputElement, form);
const showPassword = find("#show-password", HTMLInputElement);

showPassword.addEventListener("change", () => {
  password.type = showPassword.checked ? "text" : "password";
});

onSubmit(form, async (fields) => {
  const token = new URLSearchParams(location.search).get("token") ?? location.hash.slice(1);
  const who = await post(form.dataset.api ?? "", { ...fields, token, remember: "remember" in fields });
  location.replace(who.standing === "member" ? "/" : "/classes");
});
