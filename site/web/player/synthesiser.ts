// Turns a cue, as internal/game/sound.go declares it, into Web Audio's nodes.

import type { Cue, Sound, Tone, Wave } from "./protocol_gen";

/** The amplitude of a tone at full volume, which leaves room for several at once. */
const fullVolume = 0.3;
/** Waves that are rich in harmonics sound louder than their amplitude. */
const trim: Record<Wave, number> = { sine: 1, triangle: 1, square: 0.5, sawtooth: 0.6, noise: 1 };
/** In seconds. A tone that started at once would click. */
const attack = 0.004;
/** What is left of a tone at its end, and of a cue at the greatest distance. */
const tail = 0.02;
const farthest = 0.08;
/** In hertz. Above this, harmonics are only harsh. */
const brightest = 5000;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    let state = 1; // seeded, so that a cue always sounds the same
    const next = (): number => {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      return state / 2 ** 31;
    };
    buffer.copyToChannel(Float32Array.from({ length: buffer.length }, next), 0);
    noises.set(context, buffer);
  }
  return buffer;
}

interface Voice {
  source: AudioScheduledSourceNode;
  output: AudioNode;
  pitch: AudioParam;
  gain: number;
}

function voiceOf(context: BaseAudioContext, { wave, from, to }: Tone): Voice {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, pitch: source.frequency, gain: trim[wave] };
  }
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context), loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1 });
  source.connect(band);
  // A low band is a narrow one, and lets less of the noise's power through.
  const gain = trim.noise * 0.4 * Math.sqrt(context.sampleRate / 2 / Math.max(from, to));
  return { source, output: band, pitch: band.frequency, gain };
}

/** Plays a cue into a node, from now. */
export function synthesise(cue: Cue, { distance, pan }: Omit<Sound, "cue">, into: AudioNode): void {
  const { context } = into;
  const mix = new BiquadFilterNode(context, { type: "lowpass", frequency: brightest, Q: -3 });
  mix.connect(new StereoPannerNode(context, { pan: pan / 100 })).connect(into);
  for (const tone of cue.tones) {
    const { source, output, pitch, gain } = voiceOf(context, tone);
    const start = context.currentTime + tone.start / 1000;
    const end = start + Math.max(tone.length / 1000, 2 * attack);
    pitch.setValueAtTime(tone.from, start);
    if (tone.to > 0) pitch.exponentialRampToValueAtTime(tone.to, end);

    const peak = fullVolume * gain * (tone.volume / 100) * farthest ** (distance / 100);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
    if (peak > 0) envelope.gain.exponentialRampToValueAtTime(peak * tail, end).linearRampToValueAtTime(0, end + attack);
    output.connect(envelope).connect(mix);
    source.start(start);
    source.stop(end + attack);
  }
}
