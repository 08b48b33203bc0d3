// The speaker. Making it stalls the page, so that is done at once. It may sound only after a press.

const context = new AudioContext();
const tone = new OscillatorNode(context, { type: "triangle" });
const volume = new GainNode(context, { gain: 0 });
tone.connect(volume).connect(context.destination);
tone.start();
let sounding = 0;

export const resumeSpeaker = () => context.resume().catch(() => {});
export const suspendSpeaker = () => context.suspend().catch(() => {});

/** Plays that frequency until the next call. 0 is silence. */
export function playTone(hertz: number) {
  if (hertz === sounding) return;
  sounding = hertz;
  if (hertz) tone.frequency.value = hertz;
  volume.gain.setTargetAtTime(hertz ? 0.15 : 0, context.currentTime, 0.004);
}
