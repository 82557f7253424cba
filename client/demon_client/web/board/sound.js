// Sounds, made from noise and tones, and the buzzes that go with some of them.

/** A major scale in semitones. A foundation's note rises along it from Ace to King. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21];
const MIDDLE_G_HZ = 392;
const SAMPLES_A_SECOND = 48_000;
const BRUSH_S = 0.08;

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

/** All boards share one, since browsers allow a page few. @type {AudioContext | undefined} */
let audioContext;
/**
 * The effects by name and step. They are rendered ahead, so that playing one delays no frame.
 * @type {Map<string, AudioBuffer>}
 */
const recordings = new Map();
let recordingStarted = false;

/** @param {Effect} effect @param {number} rise In semitones. */
function record({ brush, notes = [], ring_s = 0.3, loudness = 1 }, rise) {
  const length_s = Math.max(BRUSH_S, ...notes.map(([, start_s]) => start_s + ring_s));
  const offline = new OfflineAudioContext(1, length_s * SAMPLES_A_SECOND, SAMPLES_A_SECOND);
  /** @param {AudioScheduledSourceNode} source @param {AudioNode} last @param {number[]} envelope */
  const strike = (source, last, ...[start_s, fade_s, peak]) => {
    const volume = new GainNode(offline, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start_s)
      .linearRampToValueAtTime(peak * loudness, start_s + 0.004)
      .exponentialRampToValueAtTime(0.001, start_s + fade_s);
    last.connect(volume).connect(offline.destination);
    source.start(start_s);
    source.stop(start_s + fade_s);
  };
  if (brush) {
    const buffer = offline.createBuffer(1, BRUSH_S * SAMPLES_A_SECOND, SAMPLES_A_SECOND);
    const noise = buffer.getChannelData(0).map(() => Math.random() * 2 - 1);
    buffer.copyToChannel(noise, 0);
    const source = new AudioBufferSourceNode(offline, { buffer });
    const filter = new BiquadFilterNode(offline, { type: "bandpass", frequency: brush });
    strike(source, source.connect(filter), 0, BRUSH_S, 0.45);
  }
  for (const [semitone, start_s] of notes) {
    const frequency = MIDDLE_G_HZ * 2 ** ((semitone + rise) / 12);
    const tone = new OscillatorNode(offline, { type: "triangle", frequency });
    strike(tone, tone, start_s, ring_s, 0.13);
  }
  return offline.startRendering();
}

async function recordAll() {
  for (const [name, effect] of Object.entries(EFFECTS))
    for (const [step, rise] of (name === "found" ? SCALE : [0]).entries())
      recordings.set(name + step, await record(effect, rise));
}

export class Sound {
  #settings = { sound: false, vibration: false };
  #later;

  /** @param {(job: () => void) => void} later */
  constructor(later) {
    this.#later = later;
  }

  /** @param {{sound: boolean, vibration: boolean}} settings */
  configure(settings) {
    this.#settings = settings;
    if (!settings.sound || recordingStarted) return;
    recordingStarted = true;
    void recordAll();
  }

  /** Starts the audio. Call it within a tap or a key press, as browsers require. */
  wake() {
    if (!this.#settings.sound) return;
    audioContext ??= new AudioContext();
    if (audioContext.state !== "running") void audioContext.resume();
  }

  /** @param {keyof typeof EFFECTS} name @param {number} step How far up the scale `found` is. */
  play(name, step = 0) {
    this.#later(() => this.#play(name, step));
  }

  /** @param {keyof typeof EFFECTS} name @param {number} step */
  #play(name, step) {
    const { buzz_ms } = /** @type {Effect} */ (EFFECTS[name]);
    if (buzz_ms && this.#settings.vibration && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(buzz_ms);
    const buffer = recordings.get(name + step);
    if (!buffer || !this.#settings.sound || audioContext?.state !== "running") return;
    const source = audioContext.createBufferSource();
    source.buffer = buffer;
    source.connect(audioContext.destination);
    source.start();
  }
}
