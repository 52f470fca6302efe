const NAMES = ["land", "lift", "clear", "win", "loss", "draw"] as const;
const SAMPLE_RATE = 48_000;
/** An output that is left open keeps the device awake. */
const IDLE_MS = 10_000;

/** Each sound is the file of its name in `assets/sounds`. */
export type Sound = (typeof NAMES)[number];

const loaded = new Map<Sound, AudioBuffer>();
let output: AudioContext | undefined;
let idleTimer: number | undefined;

/** The game plays on in silence without any that fail. */
export function loadSounds(): void {
  void Promise.allSettled(
    NAMES.map(async (name) => {
      const response = await fetch(new URL(`../../assets/sounds/${name}.wav`, import.meta.url));
      const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
      loaded.set(name, await decoder.decodeAudioData(await response.arrayBuffer()));
    }),
  );
}

/** A browser opens the output only in answer to a tap or a key, so call this from each. */
export function wakeSounds(): void {
  output ??= new AudioContext();
  output.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => void output?.suspend(), IDLE_MS);
}

export function playSound(sound: Sound): void {
  const buffer = loaded.get(sound);
  if (!output || !buffer) return;
  wakeSounds();
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(output.destination);
  source.start();
}
