// The teacher's classes. A position brought from the free board goes on into the class that is chosen.

import { create } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { onSubmit } from "../lib/form.js";

const bringsPosition = new URLSearchParams(location.search).has("fen");
const editor = `/lessons/new${location.search}`;

if (bringsPosition) {
  const links = findAll("[data-class-link]");
  for (const link of links) link.setAttribute("href", link.getAttribute("href") + editor);
  find("#choose-class", HTMLElement).hidden = links.length < 2;
  if (links.length === 1) location.replace(links[0].getAttribute("href") ?? "");
}

onSubmit(find("#new-class", HTMLFormElement), async (fields) => {
  const { id } = await create("/classes", fields);
  location.assign(`/classes/${id}${bringsPosition ? editor : "/pupils"}`);
});
