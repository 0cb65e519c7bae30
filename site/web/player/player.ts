// The player: one game's engine wired to the markup of templates/player.html. It knows no game.

import { make, part, parts } from "../dom";
import { listenForFiles } from "../files";
import { type About, findServer } from "../server";
import { listenToButtons } from "./buttons";
import { Cabinet, type Listener } from "./cabinet";
import { Captions } from "./captions";
import { controlPanel } from "./controls";
import { keepAwake, keepStorage } from "./device";
import { Dialog } from "./dialog";
import { Display } from "./display";
import type { Engine } from "./engine";
import { listenToGamepads } from "./gamepad";
import { hostRequests } from "./host-requests";
import { listenToKeys } from "./keyboard";
import type { Link } from "./links";
import { listenToPointers } from "./pointer";
import { Event as InputKind, type Page, type Request, type Sound, type Status } from "./protocol_gen";
import { linkedRace, raceLink, usableHere } from "./races";
import { showRivals } from "./rivals";
import { Speaker } from "./speaker";
import { guardTaps } from "./taps";
import { WholeWindow } from "./whole-window";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarse = matchMedia("(pointer: coarse)");

const isTouched = (root: HTMLElement): boolean => coarse.matches || "touch" in root.dataset;
const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

function describeSurface(root: HTMLElement, engine: Engine): void {
  const { clientWidth, clientHeight } = part(root, ".stage");
  const [width, height] = [Math.max(clientWidth, 64), Math.max(clientHeight, 64)];
  engine.resize({ width, height, density: devicePixelRatio, touch: isTouched(root), calm: reducedMotion.matches });
}

export class Player implements Listener {
  readonly #root: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #display: Display;
  readonly #cabinet: Cabinet;
  readonly #dialog: Dialog;
  readonly #captions: Captions;
  readonly #speaker: Speaker;
  readonly #window: WholeWindow;
  readonly #showControls: (controls: Status["controls"]) => void;
  readonly #carryOut: (request: Request) => Promise<unknown>;
  readonly pickFile: () => void;
  #notice = "";
  #inSight = true;

  /** The browser compiles the engine as it first runs, so it is started in stages, and the page answers between them. */
  static async open(root: HTMLElement, engine: Engine): Promise<Player> {
    await nextTask();
    describeSurface(root, engine);
    const problem = engine.open(root.dataset.game ?? "", Math.random() * 2 ** 32);
    if (problem) throw new Error(problem);
    await nextTask();
    engine.picture();
    await nextTask();
    return new Player(root, engine);
  }

  private constructor(root: HTMLElement, engine: Engine) {
    this.#root = root;
    this.#stage = part(root, ".stage");
    this.#display = new Display(this.#stage);
    const cabinet = new Cabinet(engine, this.#display, this);
    this.#cabinet = cabinet;
    this.#dialog = new Dialog(root, (button, fields) => cabinet.use((engine) => engine.choose(button, fields)));
    this.#captions = new Captions(root, () => this.focus());
    this.#speaker = new Speaker(root, engine.cues());
    this.#window = new WholeWindow(root, () => this.#pause());
    this.#showControls = controlPanel(
      part(root, ".controls"),
      (name, value) => cabinet.use((engine) => engine.point({ event: InputKind.adjust, action: name, value })),
      () => this.focus(),
    );

    this.pickFile = this.#listenForFiles();
    this.#carryOut = hostRequests({
      root,
      engine,
      game: root.dataset.game ?? "",
      importRecord: (record) => this.follow({ kind: "play", record }),
      use: (act, takeFocus = true) => {
        if (takeFocus) this.focus();
        cabinet.use(act);
      },
    });
    void findServer().then((server) => cabinet.use((engine) => this.#connect(engine, server)));
    const screen = (): string => `${root.dataset.state} ${root.dataset.showing} ${this.#dialog.serial}`;
    listenToKeys(root, cabinet, screen);
    guardTaps(root, cabinet, screen);
    listenToPointers(this.#stage, cabinet, this.#display, "pointer" in root.dataset);
    listenToButtons(root, cabinet, () => this.focus());
    this.#listenToToolbar();
    this.#watchSurface();
    this.#watchAttention();
    cabinet.use((engine) => this.#display.show(engine.picture()));
    listenToGamepads((key, down) => this.#padKey(key, down));
  }

  focus(): void {
    this.#dialog.focus();
  }

  begin(): void {
    this.focus();
    this.#cabinet.use((engine) => engine.begin());
  }

  daily(): void {
    this.#cabinet.use((engine) => engine.daily());
  }

  /** Opens what a link or a file carries. */
  follow({ kind, record }: Link): void {
    this.focus();
    if (kind === "ghost") {
      this.#cabinet.use((engine) => engine.raceGhost(record));
      return;
    }
    if (kind !== "record") {
      this.#cabinet.use((engine) => engine.import(record, kind === "watch"));
      return;
    }
    const problem = this.#cabinet.use((engine) => engine.practise(record));
    if (problem) this.tell(`This link cannot be played: ${problem}.`);
  }

  status(status: Status): void {
    const root = this.#root;
    const playing = status.phase === "playing";
    const wasPlaying = root.dataset.state === "playing";
    const asked = status.prompt !== null && !this.#dialog.isOpen && root.contains(document.activeElement);
    root.dataset.state = status.phase;
    root.toggleAttribute("data-left-handed", status.leftHanded);
    root.toggleAttribute("data-dimmed", status.dimmed);
    root.toggleAttribute("data-inactive", status.inactive);
    part(root, "[data-play] span").textContent = playing ? "Pause" : "Play";
    this.#captions.show(status, isTouched(root));
    // A new node, so that the same sentence twice is read twice.
    if (status.said) part(root, "[data-said]").replaceChildren(make("span", {}, status.said));
    if (status.notice !== this.#notice) this.tell(status.notice);
    this.#notice = status.notice;
    root.dataset.showing = status.showing;
    this.#showControls(status.controls);
    showRivals(root, status);
    for (const request of status.requests) {
      this.#carryOut(request).then(
        (answer) => this.#cabinet.use((engine) => engine.answer(request.id, answer)),
        (error: Error) => this.#cabinet.use((engine) => engine.refuse(request.id, error.message)),
      );
    }
    keepAwake(playing);
    if (wasPlaying && !playing) keepStorage(); // not sooner, since the browser may ask
    if ((playing && !wasPlaying) || asked) this.#window.bringIntoView();
    this.#dialog.show(status.prompt, status.inactive); // last, since moving the focus can lead to a newer status
  }

  sounds(sounds: Sound[]): void {
    for (const sound of sounds) this.#speaker.play(sound);
  }

  bell(): void {
    this.#speaker.ring();
  }

  crash(error: unknown): void {
    console.error(error);
    keepAwake(false);
    this.#root.dataset.state = "over";
    this.tell(`The game has stopped on a fault (${error}). Reload the page to go on from the last save.`);
  }

  tell(notice: string): void {
    const line = part(this.#root, ".notice");
    line.textContent = notice;
    if (notice && this.#root.contains(document.activeElement)) line.scrollIntoView({ block: "nearest" });
  }

  #connect(engine: Engine, server: About | undefined): void {
    if (server) engine.connect(raceLink(this.#root.dataset.game ?? ""), usableHere(server.ssh ?? ""));
    const code = linkedRace();
    if (code === null) return;
    this.focus();
    engine.joinRace(code);
  }

  #pause(): void {
    this.#cabinet.use((engine) => engine.pause());
  }

  #listenToToolbar(): void {
    const root = this.#root;
    part(root, "[data-play]").addEventListener("click", () => {
      if (root.dataset.state !== "playing") return this.begin();
      this.focus();
      this.#pause();
    });
    for (const button of parts(root, "[data-show]")) {
      button.addEventListener("click", () => {
        this.focus();
        this.#cabinet.use((engine) => engine.show(button.dataset.show as Page));
      });
    }
    part(root, "[data-challenge]").addEventListener("click", () => {
      this.focus();
      this.#cabinet.use((engine) => engine.challenge());
    });
    part(root, ".intro").addEventListener("pointerdown", (event) => {
      event.stopPropagation(); // or it would land on something that the lines hide
      this.#cabinet.use((engine) => engine.closeIntro());
    });
    part(root, "[data-dismiss]").addEventListener("click", () => this.tell(""));
    for (const button of parts(root, "[data-fullscreen], [data-sound], [data-dismiss]")) {
      button.addEventListener("click", () => this.focus());
    }
  }

  #listenForFiles(): () => void {
    const { fileExtension, fileBytes } = this.#root.dataset;
    if (!fileExtension) return () => {};
    return listenForFiles(this.#root, {
      extension: fileExtension,
      maxBytes: Number(fileBytes),
      take: (name, data) => {
        this.focus();
        this.#cabinet.use((engine) => engine.offer(name, data));
      },
      fail: (problem) => this.tell(problem),
    });
  }

  #padKey(key: string, down: boolean): void {
    if (!this.#inSight) return;
    if (down && !this.#root.contains(document.activeElement)) this.focus();
    if (down) this.#speaker.unlock();
    const used = this.#cabinet.use((engine) => engine.key(key, "", down));
    if (down && !used && this.#dialog.isOpen) this.#dialog.steer(key);
  }

  #watchSurface(): void {
    const changed = (): void => {
      this.#display.resized();
      this.#cabinet.use((engine) => describeSurface(this.#root, engine));
    };
    new ResizeObserver(changed).observe(this.#stage);
    reducedMotion.addEventListener("change", changed);
    // Moving to a screen of another density changes no size in CSS pixels.
    const watchDensity = (): void => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", changed, { once: true });
      density.addEventListener("change", watchDensity, { once: true });
    };
    watchDensity();
    // A laptop with a touch screen gets the pad once it is touched.
    this.#root.addEventListener("touchend", () => this.#root.toggleAttribute("data-touch", true), { once: true });
  }

  /** Pauses, and so saves, whenever the player looks away. */
  #watchAttention(): void {
    const pause = (): void => this.#pause();
    const showOrHide = (): void => this.#cabinet.setVisible(this.#inSight && !document.hidden);
    addEventListener("pagehide", pause);
    addEventListener("blur", pause);
    document.addEventListener("visibilitychange", showOrHide);
    new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)?.isIntersecting ?? true;
      showOrHide();
    }).observe(this.#stage);
    this.#root.addEventListener("focusout", () => {
      setTimeout(() => this.#root.contains(document.activeElement) || pause()); // once the focus has landed
    });
  }
}
