/** The standard mapping's buttons, by index. The two without names press the sticks. */
const buttonNames = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "Select",
  "Start",
  "",
  "",
  "Up",
  "Down",
  "Left",
  "Right",
];

// A stick must go further to press than to stay pressed, or it would chatter at the threshold.
const pushed = 0.6;
const stillPushed = 0.4;

function addStick(keys: Set<string>, before: Set<string>, prefix: string, x = 0, y = 0): void {
  const ways = { Left: -x, Right: x, Up: -y, Down: y };
  for (const [way, push] of Object.entries(ways)) {
    if (push > (before.has(prefix + way) ? stillPushed : pushed)) keys.add(prefix + way);
  }
}

/** A page that may not use gamepads, as in some frames, has none. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** Reports gamepads' buttons going down and up, by their names as a game.Key. It polls only while there is a pad. */
export function listenToGamepads(report: (key: string, down: boolean) => void): void {
  let held = new Set<string>();
  let polling = false;

  const poll = (): void => {
    const pads = connectedPads();
    const keys = new Set<string>();
    for (const { buttons, axes, mapping } of pads) {
      for (const [i, name] of buttonNames.entries()) if (name && buttons[i]?.pressed) keys.add(`Pad${name}`);
      addStick(keys, held, "Pad", axes[0], axes[1]);
      // On an unmapped pad these axes may be triggers, which rest at one end.
      if (mapping === "standard") addStick(keys, held, "PadAim", axes[2], axes[3]);
    }
    for (const key of held) if (!keys.has(key)) report(key, false);
    for (const key of keys) if (!held.has(key)) report(key, true);
    held = keys;
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };

  addEventListener("gamepadconnected", () => polling || poll());
  poll();
}
