/** How a phone in a pocket, or a screen across the room, keeps its owner's attention. */
import { useEffect } from 'react';
import { remembered } from '../../data/observable.js';

const BUZZ_MS = [90, 60, 90];
const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.16;

export const sound = remembered<'on' | 'off'>('sound', 'on', ['on', 'off']);

let audio: AudioContext | undefined;

/** Browsers allow neither sound nor vibration until the page has been touched. */
function allowSound(): void {
  audio ??= new AudioContext();
  audio.resume();
}

export function chime(): void {
  if (!audio || sound.get() === 'off') return;
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}

export function call(): void {
  if (!audio) return;
  chime();
  navigator.vibrate?.(BUZZ_MS);
}

/** Sounds and vibrates for each new question. */
export function useCall(asked: number | string | undefined): void {
  useEffect(() => {
    addEventListener('click', allowSound, true);
    return () => removeEventListener('click', allowSound, true);
  }, []);
  useEffect(() => {
    if (asked !== undefined) call();
  }, [asked]);
}
