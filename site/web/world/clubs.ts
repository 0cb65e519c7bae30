// scores/#clubs, which lists, makes and joins clubs, and scores/#club=CODE, which is one club or an invitation to it.

import { claimAtOnce } from "../account";
import { invitationSite } from "../addresses";
import type { About, Club, ClubMember } from "../api_gen";
import { copyFrom } from "../copy";
import { make, siteRoot } from "../dom";
import { submit } from "../outbox";
import { routes } from "../routes_gen";
import { codeOf } from "../server";
import { browserStore, storedItems } from "../store";
import { card, cards, count, type Page, playerLink, row, table } from "./view";

const what = "A club is a private table of the daily boards, for friends, a class or an office.";
const terms =
  "While you are in a club, your daily results go to the server. They are public, with your name and their replays.";
const rules =
  "A board gives you a point for finishing it, and one for each member that you beat on it. The week begins on Monday.";

const textField = (name: string, maxLength: number): HTMLInputElement =>
  make("input", { name, maxLength, required: true, autocomplete: "off", spellcheck: false });

const labelled = (label: string, field: HTMLElement): HTMLElement => make("label", {}, label, field);

const nameLength = 32; // in UTF-16, for 16 letters of any script

/** Sends a new member's waiting daily results. One that fails is left for its game, which sends it again. */
async function sendResults(name: string): Promise<void> {
  for (const [game, item] of storedItems().filter(([, item]) => item === "daily-unsent")) {
    const store = browserStore(game);
    const record = store.load(item) ?? "";
    try {
      await submit({ name, record });
    } catch {
      continue;
    }
    if (store.load(item) === record) store.store(item, "");
  }
}

/** Makes a form that leads into a club, whose code enter returns. It asks a visitor without a name for one too. */
function entryForm(page: Page, verb: string, fields: HTMLElement[], enter: () => Promise<string>): HTMLElement {
  const name = textField("player", nameLength);
  const button = make("button", { className: "primary" }, verb);
  const problem = make("p", { role: "alert", className: "problem" });
  const send = async (): Promise<void> => {
    if (name.isConnected && name.value !== page.player) page.player = await claimAtOnce(name.value);
    const place = `#club=${await enter()}`;
    await sendResults(page.player);
    if (location.hash === place) page.refresh();
    else location.assign(place);
  };
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    button.disabled = true;
    problem.textContent = "";
    try {
      await send();
    } catch (error) {
      problem.textContent = `That did not work: ${(error as Error).message}.`;
    }
    button.disabled = false;
  };
  return make("form", { onsubmit }, page.player ? "" : labelled("Your name", name), ...fields, button, problem);
}

/** A code goes into a URL's path, where dots have a meaning. A whole link may have been pasted in its place. */
const codeIn = (typed: string): string => typed.replace(/^.*#club=/, "").replace(/[^\p{L}\p{N}]/gu, "") || "-";

const join = async (code: string): Promise<string> => (await routes.joinClub(codeIn(code))).code;

export async function clubsView(page: Page): Promise<HTMLElement[]> {
  const clubs = page.player ? await routes.clubs() : [];
  const links = clubs.map(({ code, name, size }) =>
    make(
      "a",
      { className: "club-line", href: `#club=${code}` },
      make("b", {}, make("bdi", {}, name)),
      ` · ${count(size, "member")}`,
    ),
  );
  const [name, code] = [textField("club", nameLength), textField("code", 200)];
  const create = async (): Promise<string> => (await routes.newClub(name.value)).code;
  return [
    ...links,
    make("p", {}, what),
    cards(
      card("", make("h2", {}, "New club"), entryForm(page, "Make it", [labelled("The club's name", name)], create)),
      card(
        "",
        make("h2", {}, "Join a club"),
        entryForm(page, "Join", [labelled("Code", code)], () => join(code.value)),
      ),
    ),
    make("p", { className: "aside" }, terms),
  ];
}

function invitation(page: Page, code: string): HTMLElement[] {
  const linking =
    "If you have a name on another device, link this one first: in a game's menu, Settings and then Devices.";
  const form = entryForm(page, "Join", [], () => join(code));
  const content = [make("h2", {}, "You are invited to a club"), make("p", {}, `${what} ${terms}`), form];
  return [make("div", { className: "invitation" }, card("", ...content, page.player ? "" : make("p", {}, linking)))];
}

function asking(page: Page, label: string, question: string, work: () => Promise<unknown>): HTMLElement {
  return make("button", { onclick: () => confirm(question) && page.attempt(work) }, label);
}

function memberRow(page: Page, club: Club, member: ClubMember): HTMLElement {
  const { id, name, place, today, points, played, you } = member;
  const remove = asking(page, "×", `Remove ${name}? They can join again until you choose New code.`, async () => {
    await routes.removeMember(club.code, id);
    page.refresh();
  });
  remove.ariaLabel = `Remove ${name}`;
  const about = make("small", {}, played ? `${played} of ${page.games.length} played today` : "Not played today");
  const cells = [
    [played ? `${today}` : "–"],
    [make("b", {}, `${points}`)],
    ...(club.owned ? [[you ? "" : remove]] : []),
  ];
  return row(you, [`${place}`], [playerLink(name), about], ...cells);
}

function inviteCard(page: Page, { code, name, owned }: Club, server: About): HTMLElement {
  const site = invitationSite(server);
  const link = make("code", {}, site ? `${site}scores/#club=${code}` : code);
  const hasSheet = site && "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const share = make("button", { className: "primary" }, hasSheet ? "Share the link" : "Copy");
  share.onclick = async () => {
    if (!hasSheet) return copyFrom(link, share);
    try {
      await navigator.share({ url: link.textContent, text: `Join my club ${name} for the daily boards.` });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) await copyFrom(link, share);
    }
  };
  const replace = asking(
    page,
    "New code",
    "The old code and link will stop working. The members stay. Go on?",
    async () => location.replace(`#club=${(await routes.replaceClubCode(code)).code}`),
  );
  const leave = asking(page, "Leave", `Leave ${name}? You need its code to come back.`, async () => {
    await routes.leaveClub(code);
    location.replace("#clubs");
  });
  return card(
    "",
    make("h3", {}, "Invite"),
    make("p", {}, "Whoever has this link, or the code ", make("b", {}, code), ", can join."),
    link,
    make("div", { className: "buttons" }, share, owned ? replace : "", leave),
  );
}

export async function clubView(page: Page, code: string, server: About): Promise<HTMLElement[]> {
  if (!page.player) return invitation(page, code);
  let club: Club;
  try {
    club = await routes.club(codeIn(code));
  } catch (error) {
    if (codeOf(error) === "missing") return invitation(page, code);
    throw error;
  }
  const columns = ["#", "Name", "Today", "Week", ...(club.owned ? ["Remove"] : [])];
  const rows = club.members.map((member) => memberRow(page, club, member));
  const play = make("a", { href: `${siteRoot}#to:today` }, "Play today's boards.");
  const standings = card("", table("", columns, rows), make("p", {}, `${rules} `, play));
  return [
    make("h2", { className: "title" }, make("bdi", {}, club.name)),
    make("p", {}, club.summary),
    make("div", { className: "club" }, standings, inviteCard(page, club, server)),
  ];
}
