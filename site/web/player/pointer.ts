import type { GameCanvas } from "./game-canvas";
import { type Input, Event as InputKind, MouseButton } from "./protocol_gen";
import type { Runner } from "./runner";
import { preventGestures } from "./taps";

// How far, in CSS pixels, a pointer may stray and still click, and how far makes a swipe.
const mouseSlack = 4;
const fingerSlack = 10;
const swipeLength = 24;
/** In milliseconds. */
const longPress = 450;

/** The engine's buttons, by the DOM's numbers. */
const buttons = [MouseButton.left, MouseButton.middle, MouseButton.right];

/** Ctrl and the left button are how a Mac has a right one. */
function buttonOf({ button, ctrlKey }: MouseEvent): number {
  return button === 0 && ctrlKey ? MouseButton.right : (buttons[button] ?? button);
}

interface Point {
  clientX: number;
  clientY: number;
}

interface Contact extends Point {
  button: number;
  /** A contact that has moved, has rested for long or is one of two can no longer click. */
  state: "down" | "spent" | "moving";
  timer?: number;
}

const pointOf = ({ clientX, clientY }: Point): Point => ({ clientX, clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const between = (a: Point, b: Point): Point => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});

/**
 * Turns the mouse and fingers on the stage into clicks and long presses, and then either into hovers, drags and
 * zooms, for a game that points, or into swipes that stand for the gamepad's direction buttons.
 */
export function listenToPointers(
  stage: HTMLElement,
  runner: Runner,
  canvas: GameCanvas,
  points: boolean,
  wantsWheel: () => boolean,
): void {
  const contacts = new Map<number, Contact>();
  const locate = (at: Point): { x: number; y: number } => canvas.locate(at.clientX, at.clientY);
  const send = (event: MouseEvent, at: Point, input: Partial<Input>): void => {
    const finger = event instanceof PointerEvent && event.pointerType !== "mouse";
    runner.use((engine) => engine.point({ ...locate(at), shift: event.shiftKey, finger, ...input }));
  };
  const drag = (event: PointerEvent, from: Point, to: Point, button: number): void => {
    const [start, end] = [locate(from), locate(to)];
    send(event, to, { event: InputKind.drag, dx: end.x - start.x, dy: end.y - start.y, button });
  };

  // A swipe holds its direction until the finger lifts or turns, so one stroke can make several moves.
  let swiping = "";
  const swipe = (key: string): void => {
    if (key === swiping) return;
    if (swiping) runner.use((engine) => engine.key(swiping, "swipe", false));
    if (key) runner.use((engine) => engine.key(key, "swipe", true));
    swiping = key;
  };

  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    const contact: Contact = { ...pointOf(event), button: buttonOf(event), state: "down" };
    contacts.set(event.pointerId, contact);
    if (contacts.size > 1) for (const each of contacts.values()) each.state = "moving";
    if (event.pointerType === "mouse") return;
    contact.timer = setTimeout(() => {
      if (contact.state !== "down") return;
      contact.state = "spent";
      stage.focus({ preventScroll: true });
      send(event, contact, { event: InputKind.dwell });
    }, longPress);
  });

  stage.addEventListener("pointermove", (event) => {
    const contact = contacts.get(event.pointerId);
    if (!contact) {
      if (points) send(event, event, { event: InputKind.hover });
      return;
    }
    const slack = event.pointerType === "mouse" ? mouseSlack : fingerSlack;
    if (distance(contact, event) < (points ? (contact.state === "moving" ? 0 : slack) : swipeLength)) return;
    const other = [...contacts.values()].find((candidate) => candidate !== contact);
    if (!points) {
      const [dx, dy] = [event.clientX - contact.clientX, event.clientY - contact.clientY];
      swipe(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "PadRight" : "PadLeft") : dy > 0 ? "PadDown" : "PadUp");
    } else if (other) {
      const scale = Math.max(distance(other, event), 1) / Math.max(distance(other, contact), 1);
      drag(event, between(other, contact), between(other, event), MouseButton.middle);
      send(event, between(other, event), { event: InputKind.zoom, scale });
    } else {
      drag(event, contact, event, contact.button);
    }
    Object.assign(contact, pointOf(event), { state: "moving" });
  });

  const lift = (event: PointerEvent): void => {
    const contact = contacts.get(event.pointerId);
    contacts.delete(event.pointerId);
    swipe("");
    clearTimeout(contact?.timer);
    if (points && contact?.state === "moving" && contacts.size === 0) {
      send(event, contact, { event: InputKind.lift, button: contact.button });
    }
    if (contact?.state !== "down" || event.type !== "pointerup") return;
    stage.focus({ preventScroll: true });
    send(event, contact, { event: InputKind.click, button: contact.button });
  };
  stage.addEventListener("pointerup", lift);
  stage.addEventListener("pointercancel", lift);

  preventGestures(stage);
  if (!points) return;
  stage.addEventListener("mousedown", (event) => buttonOf(event) === MouseButton.middle && event.preventDefault());
  const wheel = (event: WheelEvent): void => {
    if (!wantsWheel()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    send(event, event, { event: InputKind.zoom, scale: 2 ** (-pixels / (event.ctrlKey ? 100 : 500)) });
  };
  stage.addEventListener("wheel", wheel, { passive: false });
}
