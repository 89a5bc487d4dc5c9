/** Synthesises each cue's sound, so that there is nothing to download. */
/** @import {Cue} from "../protocol" */

/** Semitones above G3 for each rank: a major scale from G4, from the ace to the king. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21].map((step) => step + 12);
/** The fanfare's notes, as [start, length, semitones above G3]: a triplet that rises to a chord. */
const FANFARE = [
  [0, 0.2, 12],
  [0.13, 0.2, 17],
  [0.26, 0.2, 21],
  [0.39, 0.4, 24],
  [0.65, 0.2, 21],
  ...[5, 17, 21, 24].map((note) => [0.78, 1.1, note]),
];

/** @param {number} semitones above G3 */
const hertz = (semitones) => 196 * 2 ** (semitones / 12);
/** So that no two cards sound quite alike. @param {number} value */
const varied = (value) => value * (0.85 + Math.random() * 0.3);

/**
 * Play a source through a filter, as some strokes that each rise from silence and die away to it.
 * @param {AudioScheduledSourceNode} source @param {BiquadFilterOptions} filter
 * @param {number[][]} strokes each as [start, rise, length, level], in seconds and in order
 */
function strike(source, filter, strokes) {
  const audio = source.context;
  // A little ahead, since the start of an envelope that is already past would be a click.
  const now = audio.currentTime + 0.01;
  const envelope = new GainNode(audio, { gain: 0 });
  let end = now;
  for (const [start, rise, length, level] of strokes) {
    end = now + start + length;
    envelope.gain
      .setValueAtTime(0, now + start)
      .linearRampToValueAtTime(level, now + start + rise)
      .exponentialRampToValueAtTime(level / 100, end - 0.004)
      .linearRampToValueAtTime(0, end);
  }
  source.connect(new BiquadFilterNode(audio, filter)).connect(envelope).connect(audio.destination);
  source.start(now + strokes[0][0]);
  source.stop(end);
}

/** Card on cloth: a band of noise. @param {BaseAudioContext} audio @param {number} frequency
 * @param {number[][]} strokes */
function brush(audio, frequency, strokes) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  // Each sample keeps most of the last, which takes the hiss away.
  for (let i = 1; i < samples.length; i++) samples[i] = samples[i - 1] * 0.8 + Math.random() - 0.5;
  const filter = { type: /** @type {const} */ ("bandpass"), frequency: varied(frequency), Q: 0.8 };
  strike(new AudioBufferSourceNode(audio, { buffer }), filter, strokes);
}

/** A note. @param {BaseAudioContext} audio @param {number} frequency
 * @param {number[]} harmonics their levels, from the first @param {number[]} stroke */
function tone(audio, frequency, harmonics, stroke) {
  const periodicWave = new PeriodicWave(audio, { imag: [0, ...harmonics] });
  strike(new OscillatorNode(audio, { frequency, periodicWave }), { frequency: 3200 }, [stroke]);
}

/** @type {Record<Cue["name"], (audio: BaseAudioContext, rank: number) => void>} */
const VOICES = {
  card: (audio) => brush(audio, 900, [[0, 0.004, varied(0.09), varied(0.3)]]),
  deal: (audio) =>
    brush(
      audio,
      1500,
      [0.14, 0.18, 0.24].map((level, i) => [i * 0.06, 0.006, 0.06, varied(level)]),
    ),
  undo: (audio) => brush(audio, 600, [[0, 0.07, 0.15, 0.17]]),
  foundation(audio, rank) {
    brush(audio, 1100, [[0, 0.004, 0.06, 0.13]]);
    tone(audio, hertz(SCALE[rank]), [1, 0.2, 0, 0.06], [0, 0.006, 0.42, 0.1]);
  },
  refusal(audio) {
    // The upper harmonics are what a phone's speaker can give of notes this low.
    tone(audio, hertz(5), [1, 0.5, 0.15], [0, 0.012, 0.13, 0.1]);
    tone(audio, hertz(2), [1, 0.5, 0.15], [0.1, 0.012, 0.2, 0.1]);
  },
  win(audio) {
    for (const [start, length, note] of FANFARE)
      tone(audio, hertz(note), [1, 0.55, 0.35, 0.15, 0.08], [start, 0.025, length * 1.4, 0.1]);
  },
};

/** @param {BaseAudioContext} audio @param {Cue} cue */
export const voice = (audio, { name, rank = 0 }) => VOICES[name](audio, rank);
