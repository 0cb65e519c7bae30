// The player: one game's engine wired to the markup of templates/player.html. It knows no game.

import { invitationSite } from "../addresses";
import type { About } from "../api_gen";
import { make, part, parts, siteRoot } from "../dom";
import { listenForFiles } from "../files";
import { lessonsOf, openLesson } from "../lessons";
import { codeOf } from "../server";
import { pauseOnLookingAway } from "./attention";
import { listenToButtons } from "./buttons";
import { Captions } from "./captions";
import { controlPanel } from "./controls";
import { keepAwake, keepStorage } from "./device";
import { Dialog } from "./dialog";
import type { Engine } from "./engine";
import { figureBar } from "./figure-bar";
import { GameCanvas } from "./game-canvas";
import { listenToGamepads } from "./gamepad";
import { hostRequests } from "./host-requests";
import { listenToKeys } from "./keyboard";
import type { Link } from "./links";
import { listenToPointers } from "./pointer";
import { Event as InputKind, type Request, type Sound, type State, type Status } from "./protocol_gen";
import { linkedRace, usableHere } from "./races";
import { rivalsPanel } from "./rivals";
import { type Listener, Runner } from "./runner";
import { Speaker } from "./speaker";
import { Surface } from "./surface";
import { reportTaps } from "./taps";
import { listenToToolbar } from "./toolbar";
import { WholeWindow } from "./whole-window";
import { WordsPanel } from "./words";

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class PlayerWidget implements Listener {
  readonly #root: HTMLElement;
  readonly #surface: Surface;
  readonly #runner: Runner;
  readonly #dialog: Dialog;
  readonly #captions: Captions;
  readonly words: WordsPanel;
  readonly #speaker: Speaker;
  readonly #window: WholeWindow;
  readonly #showControls: (controls: Status["controls"]) => void;
  readonly #carryOut: (request: Request) => Promise<unknown>;
  readonly #showRivals: (status: Status) => void;
  readonly #showFigure: ((state: State) => void) | undefined;
  readonly #inSight: () => boolean;
  readonly pickFile: () => void;
  #notice = "";
  #phase: Status["phase"] = "ready";

  /** The game is started in stages, so that the page can answer the reader between them. */
  static async open(root: HTMLElement, engine: Engine): Promise<PlayerWidget> {
    await nextTask();
    const surface = new Surface(root);
    const words = new WordsPanel(root);
    surface.describeTo(engine, words.on);
    engine.prepare([...lessonsOf(root).keys()], "figure" in root.dataset);
    const problem = engine.open(root.dataset.game ?? "", Math.random() * 2 ** 32);
    if (problem) throw new Error(problem);
    await nextTask();
    const canvas = new GameCanvas(part(root, ".stage"));
    canvas.show(engine.picture());
    await nextTask();
    return new PlayerWidget(root, engine, surface, words, canvas);
  }

  private constructor(root: HTMLElement, engine: Engine, surface: Surface, words: WordsPanel, canvas: GameCanvas) {
    this.#root = root;
    this.words = words;
    this.#surface = surface;
    const stage = part(root, ".stage");
    const runner = new Runner(engine, canvas, this);
    this.#runner = runner;
    this.#dialog = new Dialog(root, {
      choose: (button, fields) => runner.use((engine) => engine.choose(button, fields)),
      change: (fields) => runner.use((engine) => engine.change(fields)),
    });
    this.#captions = new Captions(
      root,
      () => this.focus(),
      () => runner.use((engine) => engine.closeIntro()),
    );
    this.#speaker = new Speaker(root, () => engine.cues());
    this.#window = new WholeWindow(root, runner);
    this.#showRivals = rivalsPanel(root);
    this.#showControls = controlPanel(
      part(root, ".controls"),
      (name, value) => runner.use((engine) => engine.point({ event: InputKind.adjust, action: name, value })),
      () => this.focus(),
    );

    if ("figure" in root.dataset) {
      this.#showFigure = figureBar(
        root,
        (act) => runner.use(act),
        () => this.focus(),
      );
      part(root, "[data-leave]").addEventListener("click", () => this.#window.leave());
    }

    this.pickFile = this.#listenForFiles();
    this.#carryOut = hostRequests({
      root,
      engine,
      game: root.dataset.game ?? "",
      closeFigure: () => this.#window.leave(),
      openLesson: (name) => this.#openLesson(name),
      importRecord: (record) => this.follow({ kind: "play", record }),
      use: (act, takeFocus = true) => {
        if (takeFocus) this.focus();
        runner.use(act);
      },
    });
    listenToKeys(root, runner);
    reportTaps(root, runner);
    listenToPointers(stage, runner, canvas, "pointer" in root.dataset, () => this.#wantsWheel());
    listenToButtons(root, runner, () => this.focus());
    listenToToolbar(
      root,
      runner,
      () => this.focus(),
      () => this.#phase === "playing",
    );
    part(root, "[data-dismiss]").addEventListener("click", () => this.tell(""));
    surface.watch(() => {
      canvas.resized();
      runner.use((engine) => surface.describeTo(engine, words.on));
    });
    words.listen(
      (line) => runner.use((engine) => engine.command(line)),
      () => this.#switchWords(),
    );
    this.#inSight = pauseOnLookingAway(root, runner);
    runner.use(() => "the first status");
    listenToGamepads((key, down) => this.#padKey(key, down));
  }

  focus(): void {
    if (this.words.on) this.words.focus();
    else this.#dialog.focus();
  }

  /** A game that was stepped must not run on by itself when the pictures come back. */
  #switchWords(): void {
    this.#runner.use((engine) => {
      engine.pause();
      this.#surface.describeTo(engine, this.words.on);
      if (this.words.on && this.#phase === "ready") engine.begin();
    });
    this.focus();
  }

  begin(): void {
    this.focus();
    this.#runner.use((engine) => engine.begin());
  }

  /** Opens the board of a day, or with 0 today's. */
  daily(day: number): void {
    this.#runner.use((engine) => (day ? engine.dailyOf(day) : engine.daily()));
  }

  /** Shows a figure, in a player that has been put in its place. */
  showFigure(record: string, title: string, name: string): void {
    const problem = this.#runner.use((engine) => engine.openFigure(record, title, name));
    if (problem) throw new Error(problem);
    this.#window.bringIntoView();
    this.focus();
  }

  #openLesson(name: string): void {
    if (this.#showFigure) openLesson(this.#root, name);
    else this.#window.leave(() => openLesson(this.#root, name));
  }

  /** Opens what a link or a file carries. */
  follow({ kind, record }: Link): void {
    this.focus();
    if (kind === "ghost") {
      this.#runner.use((engine) => engine.raceGhost(record));
      return;
    }
    if (kind !== "record") {
      this.#runner.use((engine) => engine.import(record, kind === "watch"));
      return;
    }
    const problem = this.#runner.use((engine) => engine.practise(record));
    if (problem) this.tell(`This link cannot be played: ${problem}.`);
  }

  status(status: Status): void {
    const root = this.#root;
    const playing = status.phase === "playing";
    const wasPlaying = this.#phase === "playing";
    const asked = status.prompt !== null && !this.#dialog.isOpen && root.contains(document.activeElement);
    this.#setPhase(status.phase);
    root.toggleAttribute("data-left-handed", status.leftHanded);
    root.toggleAttribute("data-dimmed", status.dimmed);
    root.toggleAttribute("data-inactive", status.inactive);
    for (const button of parts<HTMLButtonElement>(root, ".bar button")) button.disabled = status.covered;
    part(root, "[data-play] span").textContent = playing ? "Pause" : "Play";
    this.#captions.show(status, this.#surface.touch);
    // A new node, so that the same sentence twice is read twice.
    if (status.said) part(root, "[data-said]").replaceChildren(make("span", {}, status.said));
    this.words.say(status.lines);
    if (status.notice !== this.#notice) this.tell(status.notice);
    this.#notice = status.notice;
    root.dataset.showing = status.showing;
    this.#showControls(status.controls);
    this.#showRivals(status);
    if (status.figure) this.#showFigure?.(status.figure);
    for (const request of status.requests) {
      this.#carryOut(request).then(
        (answer) => this.#runner.use((engine) => engine.answer(request.id, answer)),
        (error: Error) => this.#runner.use((engine) => engine.refuse(request.id, error.message, codeOf(error))),
      );
    }
    if (!status.figure) keepAwake(playing);
    if (wasPlaying && !playing && !status.figure) keepStorage(); // not sooner, since the browser may ask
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
    this.#setPhase("over");
    this.tell(`The game has stopped on a fault (${error}). Reload the page to go on from the last save.`);
  }

  tell(notice: string): void {
    const line = part(this.#root, ".notice");
    line.textContent = notice;
    if (notice && this.#root.contains(document.activeElement)) line.scrollIntoView({ block: "nearest" });
  }

  /** Takes what findServer found. A link to a race shows that there is a server, even if it has not answered. */
  connect(about: About | undefined): void {
    const code = linkedRace();
    if (about?.server ?? code !== null) {
      this.#runner.use((engine) =>
        engine.connect({ site: invitationSite(about), path: siteRoot.pathname, ssh: usableHere(about?.ssh ?? "") }),
      );
    }
    if (code === null) return;
    this.focus();
    this.#runner.use((engine) => engine.joinRace(code));
  }

  /** The attributes are for the style sheets and for pages that embed a player. This class never reads them. */
  #setPhase(phase: Status["phase"]): void {
    this.#phase = phase;
    this.#root.dataset.state = phase;
  }

  /** The wheel is the page's until the reader has taken up the game. */
  #wantsWheel(): boolean {
    return (this.#phase === "playing" || this.#phase === "over") && this.#root.contains(document.activeElement);
  }

  #listenForFiles(): () => void {
    const { fileExtension, fileBytes } = this.#root.dataset;
    if (!fileExtension) return () => {};
    return listenForFiles(this.#root, {
      extension: fileExtension,
      maxBytes: Number(fileBytes),
      take: (name, data) => {
        this.focus();
        this.#runner.use((engine) => engine.offer(name, data));
      },
      fail: (problem) => this.tell(problem),
    });
  }

  #padKey(key: string, down: boolean): void {
    const focused = document.activeElement?.closest(".player") ?? document.querySelector(".player[data-figure]");
    if (!this.#inSight() || (focused && focused !== this.#root)) return;
    if (down && !this.#root.contains(document.activeElement)) this.focus();
    if (down) this.#speaker.unlock();
    const used = this.#runner.use((engine) => engine.key(key, "", down));
    if (down && !used && this.#dialog.isOpen) this.#dialog.steer(key);
  }
}
