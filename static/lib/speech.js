import { findAll } from "./dom.js";

/** Only a voice on this device will do: any other would send the text to another host. */
const localVoice = () =>
  globalThis.speechSynthesis
    ?.getVoices()
    .find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === document.documentElement.lang);

export const stopSpeaking = () => globalThis.speechSynthesis?.cancel();

/**
 * Makes a button read out what is shown and marked `data-spoken`. It stays hidden where no voice can.
 * @param {HTMLElement} button
 */
export function offerReadingAloud(button) {
  const update = () => {
    button.hidden = !localVoice();
  };
  update();
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", update);
  addEventListener("pagehide", stopSpeaking);
  button.addEventListener("click", () => {
    if (speechSynthesis.speaking) return stopSpeaking();
    const shown = findAll("[data-spoken]").filter((element) => element.getClientRects().length > 0);
    // biome-ignore lint/performance/useDomNodeTextContent: the rendered text keeps a pause between buttons.
    const speech = new SpeechSynthesisUtterance(shown.map((element) => element.innerText).join("\n"));
    speech.voice = localVoice() ?? null;
    speech.rate = 0.9;
    speechSynthesis.speak(speech);
  });
}
