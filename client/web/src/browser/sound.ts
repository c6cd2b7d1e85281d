// What is heard: short sounds, made from a few notes each, and speech. Nothing is ever told by sound alone.

import type { Language } from "../generated/rows";
import type { Sound } from "../presenters/cues";

interface Tune {
  wave: OscillatorType;
  /** In hertz. */
  notes: number[];
  /** The seconds from one note to the next, and that each takes to fade. */
  beat: number;
  ring: number;
}

const TUNES: Record<Sound, Tune> = {
  roll: { wave: "triangle", notes: [220, 310, 190, 280, 240], beat: 0.07, ring: 0.05 },
  coin: { wave: "sine", notes: [988, 1319], beat: 0.08, ring: 0.3 },
  coins: { wave: "sine", notes: [784, 988, 1175, 1568], beat: 0.07, ring: 0.25 },
  raid: { wave: "sawtooth", notes: [196, 196, 294, 392], beat: 0.09, ring: 0.14 },
  loss: { wave: "triangle", notes: [392, 294], beat: 0.13, ring: 0.25 },
  plop: { wave: "sine", notes: [330, 440], beat: 0.06, ring: 0.12 },
  turn: { wave: "sine", notes: [659, 880], beat: 0.14, ring: 0.4 },
  flip: { wave: "sine", notes: [1175], beat: 0, ring: 0.1 },
  fake: { wave: "triangle", notes: [147], beat: 0, ring: 0.25 },
  win: { wave: "triangle", notes: [523, 659, 784, 1047, 784, 1047], beat: 0.13, ring: 0.4 },
};

const VOLUME = 0.14;
let context: AudioContext | null = null;

/** A browser lets sound start only from a tap or a key, and iOS interrupts it when the screen locks. */
export function wakeSound(): void {
  if (context?.state === "running" || !window.AudioContext) return;
  // Otherwise an iPhone whose ringer is off plays nothing.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  context ??= new AudioContext();
  context.resume().catch(() => {
    context = null;
  });
}

let hasSpoken = false;

/** iOS lets a page speak only if it first does so in answer to a tap. */
export function wakeSpeech(): void {
  if (hasSpoken || !window.speechSynthesis) return;
  hasSpoken = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Plays them one after another. */
export function play(sounds: readonly Sound[]): void {
  if (context?.state !== "running") return;
  let at = context.currentTime;
  for (const { wave, notes, beat, ring } of sounds.map((sound) => TUNES[sound])) {
    for (const frequency of notes) {
      const note = new OscillatorNode(context, { type: wave, frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + ring);
      note.connect(volume).connect(context.destination);
      note.start(at);
      note.stop(at + ring);
      at += beat;
    }
    at += ring;
  }
}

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
