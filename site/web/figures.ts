// A manual's figures, while they are still pictures. Nothing more is fetched or run until one is asked to play.

import { part, parts } from "./dom";
import { markPassedLessons, takeWantedLesson } from "./lessons";

async function play(figure: HTMLElement): Promise<void> {
  const problem = part(figure, "[data-problem]");
  problem.textContent = "";
  figure.ariaBusy = "true";
  try {
    const { playFigure } = await import("./player/figures");
    await playFigure(figure);
  } catch (error) {
    problem.textContent = `The figure could not be loaded (${error}). Check the connection, and reload.`;
  }
  figure.ariaBusy = null;
}

export function enhanceFigures(): void {
  const figures = parts(document, "figure[data-figure-of]");
  for (const figure of figures) {
    part(figure, ".still").addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // the link opens the position in a tab of its own
      event.preventDefault();
      void play(figure);
    });
  }
  markPassedLessons();
  const wanted = figures.length > 0 ? takeWantedLesson() : null;
  const lesson = figures.find(({ id }) => id === wanted);
  if (lesson) void play(lesson);
}
