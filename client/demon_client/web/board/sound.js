// Sounds, made on the spot from noise and tones, and the buzzes that go with some of them.

/** A major scale, so that a foundation sings its way up from Ace to King. In semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21];
const MIDDLE_G_HZ = 392;

/**
 * `brush` is a card on cloth, as its pitch in hertz. A note is its semitone and its start in seconds.
 * @typedef {{brush?: number, notes?: [number, number][], ring_s?: number, loudness?: number, buzz_ms?: number[]}} Effect
 */

/** @satisfies {Record<string, Effect>} */
const EFFECTS = {
  turn: { brush: 2600 },
  lay: { brush: 1300, buzz_ms: [6] },
  found: { brush: 1700, notes: [[0, 0]], buzz_ms: [10] },
  rival: { brush: 900, loudness: 0.4 },
  nowhere: { notes: [[-17, 0]], ring_s: 0.09 },
  beaten: {
    notes: [
      [-8, 0],
      [-14, 0.09],
    ],
    ring_s: 0.18,
    buzz_ms: [30, 40, 30],
  },
  shift: {
    brush: 2000,
    notes: [
      [-5, 0],
      [0, 0.1],
    ],
    buzz_ms: [40],
  },
  tick: { notes: [[0, 0]], ring_s: 0.12 },
  go: {
    notes: [
      [12, 0],
      [7, 0],
    ],
    ring_s: 0.5,
    buzz_ms: [40],
  },
  out: {
    notes: [
      [7, 0],
      [12, 0.1],
      [16, 0.2],
    ],
    ring_s: 0.6,
    buzz_ms: [80],
  },
  win: {
    notes: [
      [0, 0],
      [4, 0.1],
      [7, 0.2],
      [12, 0.3],
      [16, 0.5],
      [19, 0.5],
      [24, 0.5],
    ],
    ring_s: 1.1,
    buzz_ms: [40, 60, 40, 60, 120],
  },
};

/** Browsers allow a page few of these, so all boards share one. @type {{context: AudioContext, noise: AudioBuffer} | undefined} */
let audio;

export class Sound {
  settings = { sound: false, vibration: false };

  /** Browsers, and Safari above all, start sound only from within a tap or a key press. */
  wake() {
    if (!this.settings.sound) return;
    if (!audio) {
      const context = new AudioContext();
      const noise = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
        0,
      );
      audio = { context, noise };
    }
    if (audio.context.state !== "running") void audio.context.resume();
  }

  /** @param {keyof typeof EFFECTS} name @param {number} step How far up the scale. */
  play(name, step = 0) {
    const {
      brush,
      notes = [],
      ring_s = 0.3,
      loudness = 1,
      buzz_ms,
    } = /** @type {Effect} */ (EFFECTS[name]);
    if (buzz_ms && this.settings.vibration && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(buzz_ms);
    if (!this.settings.sound || audio?.context.state !== "running") return;
    const { context, noise } = audio;

    /** @param {AudioScheduledSourceNode} source @param {AudioNode} last @param {number[]} envelope */
    const strike = (source, last, ...[delay_s, length_s, peak]) => {
      const at = context.currentTime + delay_s;
      const volume = new GainNode(context, { gain: 0 });
      volume.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(peak * loudness, at + 0.004)
        .exponentialRampToValueAtTime(0.001, at + length_s);
      last.connect(volume).connect(context.destination);
      source.start(at);
      source.stop(at + length_s);
    };
    if (brush) {
      const source = new AudioBufferSourceNode(context, { buffer: noise });
      strike(
        source,
        source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: brush })),
        0,
        0.08,
        0.45,
      );
    }
    for (const [semitone, start_s] of notes) {
      const frequency = MIDDLE_G_HZ * 2 ** ((semitone + (SCALE[step] ?? 0)) / 12);
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      strike(tone, tone, start_s, ring_s, 0.13);
    }
  }
}
