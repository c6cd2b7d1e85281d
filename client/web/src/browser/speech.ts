import type { Language } from "../model/settings";

/** Reads aloud, in place of anything not yet said: the voice must not fall behind the game. */
export function speak(text: string, language: Language): void {
  if (!text || !window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language;
  // Some voices need the internet, which a LAN may lack.
  const voices = speechSynthesis.getVoices();
  utterance.voice = voices.find((voice) => voice.localService && voice.lang.startsWith(language)) ?? null;
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
