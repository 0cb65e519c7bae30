// Names and times, as the games write them.

import { guestMark, type Score } from "../api_gen";

/** Marks a guest's name, so that it cannot pass for a player's. */
export function shownName({ name, claimed }: Score): string {
  return claimed ? name : name + guestMark;
}

export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  const two = (n: number): string => `${n % 60}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}
