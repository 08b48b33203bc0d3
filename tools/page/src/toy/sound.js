// The speaker. It is made early, as that stalls the page, and may start only after a press.

const context = new AudioContext();
const tone = new OscillatorNode(context, { type: "triangle" });
const volume = new GainNode(context, { gain: 0 });
tone.connect(volume).connect(context.destination);
tone.start();
let sounding = 0;

export const wakeSpeaker = () => context.resume().catch(() => {});
export const restSpeaker = () => context.suspend().catch(() => {});

/** @param {number} hertz or 0 for silence */
export function sound(hertz) {
  if (hertz === sounding) return;
  sounding = hertz;
  if (hertz) tone.frequency.value = hertz;
  volume.gain.setTargetAtTime(hertz ? 0.15 : 0, context.currentTime, 0.004);
}
