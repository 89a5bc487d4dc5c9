/** Quiet card sounds, made on the spot so that there is nothing to download. */

/** @type {AudioContext | undefined} */
let context;

/** @param {(audio: AudioContext) => AudioScheduledSourceNode} source @param {number} volume
 * @param {number} seconds @param {number} [delay] */
function sound(source, volume, seconds, delay = 0) {
  if (!window.AudioContext) return;
  context ??= new AudioContext();
  const [node, fade, start] = [source(context), context.createGain(), context.currentTime + delay];
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  node
    .connect(new BiquadFilterNode(context, { frequency: 2200 }))
    .connect(fade)
    .connect(context.destination);
  node.start(start);
  node.stop(start + seconds);
}

/** A card landing. */
export function pat() {
  /** @param {AudioContext} audio */
  const noise = (audio) => {
    const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    return new AudioBufferSourceNode(audio, { buffer });
  };
  sound(noise, 0.22, 0.08);
}

export function chime() {
  for (const [i, frequency] of [392, 523, 659, 784, 1047].entries()) {
    sound(
      (audio) => new OscillatorNode(audio, { type: "triangle", frequency }),
      0.1,
      0.9,
      i * 0.12,
    );
  }
}
