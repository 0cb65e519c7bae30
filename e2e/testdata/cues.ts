// Renders a game's cues with the player's own synthesiser, for sound_test.go.

import { Engine } from "../../site/web/player/engine";
import type { Cue } from "../../site/web/player/protocol_gen";
import { synthesise } from "../../site/web/player/synthesiser";

const rate = 22050;
const seconds = 4;
const slice = rate / 25;

const peak = (samples: Float32Array): number => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const crossings = (samples: Float32Array): number => samples.filter((s, i) => s > 0 && (samples[i - 1] ?? 1) <= 0).length;

async function render(cue: Cue, distance: number, pan: number): Promise<[Float32Array, Float32Array]> {
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  synthesise(cue, { distance, pan }, context.destination);
  const rendered = await context.startRendering();
  return [rendered.getChannelData(0), rendered.getChannelData(1)];
}

async function measure(cue: Cue): Promise<object> {
  const [left, right] = await render(cue, 0, -100);
  const [far] = await render(cue, 100, -100);
  const slices = Array.from({ length: left.length / slice }, (_, i) => left.subarray(i * slice, (i + 1) * slice));
  return {
    name: cue.name,
    peak: peak(left),
    otherSide: peak(right),
    far: peak(far),
    slices: slices.map((samples) => ({ level: peak(samples), cycles: crossings(samples) })),
  };
}

async function measureCues(module: string, game: string): Promise<object[]> {
  const engine = await Engine.load(module);
  engine.resize({ width: 640, height: 480, density: 1 });
  engine.open(game, 1);
  return Promise.all(engine.cues().map(measure));
}

Object.assign(window, { measureCues });
