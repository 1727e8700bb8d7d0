// Plays what the game's synthesiser renders, as one buffer after another.

/** Sound is rendered this far ahead, by how long frames have lately been. */
const MIN_LEAD_SECONDS = 0.05;
const MAX_LEAD_SECONDS = 0.3;
/** The memory of a long frame fades by this factor in each frame. */
const FADE = 0.995;

/** @type {AudioContext | undefined} */
let context;
/** The number of the first sample that has not been queued. */
let queuedTo = 0;
let longestFrameSeconds = 0;
let lastCallMs = 0;

// A browser plays nothing until the player has done something.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => context?.state !== "running" && context?.resume(), { capture: true });
}

/**
 * The game calls this in every frame.
 * @param {number} sampleRate
 * @returns {number} How many samples of each channel to render now.
 */
export function soundWanted(sampleRate) {
  context ??= new AudioContext({ sampleRate });
  const frameSeconds = Math.min((performance.now() - lastCallMs) / 1000, MAX_LEAD_SECONDS);
  lastCallMs = performance.now();
  longestFrameSeconds = Math.max(frameSeconds, longestFrameSeconds * FADE);
  if (context.state !== "running") return 0;
  const lead = Math.min(MIN_LEAD_SECONDS + longestFrameSeconds, MAX_LEAD_SECONDS);
  queuedTo = Math.max(queuedTo, Math.ceil(context.currentTime * sampleRate));
  return Math.max(0, Math.floor((context.currentTime + lead) * sampleRate) - queuedTo);
}

/** @param {Float32Array} samples Left and right in turn. */
export function playSound(samples) {
  if (!context) return;
  const length = samples.length / 2;
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let index = 0; index < length; index++) channel[index] = samples[2 * index + side];
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(queuedTo / context.sampleRate);
  queuedTo += length;
}
