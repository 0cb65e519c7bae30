// Figures in play. All of a page's figures of one game share a player, which moves to the one that is asked for.

import { part, parts } from "../dom";
import { lessonName, markPassedLessons } from "../lessons";
import { engineFor } from "./module";
import { PlayerWidget } from "./player";

interface FigurePlayer {
  root: HTMLElement;
  widget: Promise<PlayerWidget>;
}

const players = new Map<string, FigurePlayer>();

/** Turns a figure back into its picture. */
function putAway(root: HTMLElement): void {
  const figure = root.closest("figure");
  if (!figure) return;
  const hadFocus = root.contains(document.activeElement);
  root.remove();
  markPassedLessons();
  if (hadFocus) part(figure, ".still").focus();
}

function newPlayer(game: string): FigurePlayer {
  const template = part<HTMLTemplateElement>(document, `template[data-player-of="${game}"]`);
  const root = document.importNode(part(template.content, ".player"), true);
  root.addEventListener("leave", () => putAway(root));
  const widget = engineFor(root).then((engine) => PlayerWidget.open(root, engine));
  widget.catch(() => players.delete(game)); // so that it can be asked for again
  return { root, widget };
}

function recordOf(figure: HTMLElement): string {
  const still = part<HTMLAnchorElement>(figure, ".still");
  return still.dataset.record ?? decodeURIComponent(still.hash.slice("#record=".length));
}

export async function playFigure(figure: HTMLElement): Promise<void> {
  const game = figure.dataset.figureOf ?? "";
  const player = players.get(game) ?? newPlayer(game);
  players.set(game, player);
  const { root } = player;
  const widget = await player.widget;
  for (const other of parts(document, ".player[data-figure]")) if (other !== root) putAway(other);
  root.toggleAttribute("data-lesson", figure.classList.contains("lesson"));
  const words = part(figure, ".wording");
  part(root, ".advice").replaceChildren(...words.cloneNode(true).childNodes);
  part(figure, ".still").after(root);
  markPassedLessons();
  widget.showFigure(recordOf(figure), (words.querySelector("b") ?? words).textContent, lessonName(figure));
}
