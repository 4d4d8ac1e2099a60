// Says at once if the link is spent. For a new password, it fills in the teacher's name.

import { say } from "../board/explain.js";
import { onRefusal, post } from "../lib/api.js";
import { find } from "../lib/dom.js";

post("/invitations/check", { token: location.hash.slice(1) }).then(
  ({ name }) => name && Object.assign(find("[name=name]", HTMLInputElement), { value: name, readOnly: true }),
  onRefusal((refusal) => say(find("#account .feedback", HTMLElement), refusal.message, "bad")),
);
