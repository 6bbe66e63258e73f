/**
 * The chime is three falling notes, twice. That is long enough to cut through a hall, and needs no
 * file.
 */
const NOTES_HZ = [784, 659, 523, 784, 659, 523];
const STEP_S = 0.45;
const RING_S = 1.6;

export function chime(audio: AudioContext, notes: number = NOTES_HZ.length): void {
  NOTES_HZ.slice(0, notes).forEach((frequency, index) => {
    const start = audio.currentTime + index * STEP_S;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.6, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_S);
  });
}
