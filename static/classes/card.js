import { post } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { goHome, onCode } from "./code-form.js";

onCode(find("#card", HTMLFormElement), (card) => post("/session", { card }).then(goHome));
