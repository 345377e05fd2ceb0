// Mouse, pen and finger: a tap between two islands, a tap on each, or a drag from one.

import { distance, farEnd, least } from "../board/indexed-puzzle.js";

// In the board's units.
const ISLAND_REACH = 0.42;
const LINK_REACH = 0.48;
const DRAG = 0.5;
// Where two links cross, one that a hint is showing wins by this much. Failing that the shorter does,
// as it has fewer other places to be tapped.
const PULL = 0.3;
// In pixels: how far a finger may slide in a tap.
const SLIP = 10;

export function followPointer(game, board, moves) {
  const { element } = board;
  let press = null;

  const islandAt = (point) => game.puzzle.islands.find((island) => distance(island, point) <= ISLAND_REACH);
  const linkTo = (island) => island && board.selected?.links.find((link) => farEnd(link, board.selected) === island);

  function linkAt(point, tool) {
    const { links } = game.puzzle;
    const gap = (link) => link.track.distanceTo(point);
    const near = links.filter((link) => gap(link) <= LINK_REACH);
    const nearest = least(near, gap);
    const rivals = near.filter((link) => link === nearest || nearest.crosses.includes(link.index));
    const shown = least(rivals.filter((link) => board.suggested.includes(link)), gap);
    if (shown && gap(shown) <= gap(nearest) + PULL) return shown;
    const suited = rivals.filter((link) => moves.suits(link, tool));
    const choices = suited.length ? suited : rivals;
    const shortest = Math.min(...choices.map((link) => link.track.length));
    const offCentre = ({ track }) => distance(point, track.at(track.length / 2));
    // Between two of one length, a tap on the very crossing goes to the one whose middle that is.
    const handicap = (link) =>
      link.track.length > shortest + 0.01 ? PULL : Math.min(0.2, offCentre(link) / 5);
    return least(choices, (link) => gap(link) + handicap(link));
  }

  /** The link that letting go here would change. */
  function target(event) {
    const point = board.locate(event);
    if (!press && !board.shows(point)) return null;
    if (!press) return islandAt(point) ? linkTo(islandAt(point)) : linkAt(point, moves.tool);
    const { island, link } = press;
    if (!island) return link && (!press.hasSlid || link.track.distanceTo(point) <= LINK_REACH) ? link : null;
    if (!press.hasSlid) return linkTo(island);
    if (distance(island, point) < DRAG) return null;
    return game.puzzle.linkToward(island, point.x - island.x, point.y - island.y, 40);
  }

  const stopsGlide = (event) => event.pointerType !== "mouse" && board.zoom.isGliding;

  function select(island, tool) {
    board.select(island, island?.links.filter((link) => moves.suits(link, tool)));
    board.light(island ? game.group(island) : undefined);
  }

  function drop() {
    press = null;
    board.aim(null);
  }

  element.onpointerdown = (event) => {
    // A second finger means a pinch, not a move.
    if (!moves.isFree || !event.isPrimary || event.button === 1) return drop();
    const point = board.locate(event);
    if (!board.shows(point) || stopsGlide(event)) return drop();
    const island = islandAt(point);
    const tool = event.button === 2 || event.shiftKey || event.ctrlKey ? "cross" : moves.tool;
    // On a zoomed board, a finger that slides is moving the view, wherever it began.
    const pans = event.pointerType !== "mouse" && board.zoom.canPan;
    press = { island, link: island ? null : linkAt(point, tool), tool, pans, from: event, hasSlid: false };
    element.setPointerCapture(event.pointerId);
    board.aim(target(event));
  };
  element.onpointermove = (event) => {
    if (press && distance(press.from, event) > SLIP) press.hasSlid = true;
    if (press?.hasSlid && press.pans) return drop();
    const link = moves.isFree ? target(event) : null;
    board.aim(link);
    element.classList.toggle("aiming", Boolean(link));
  };
  element.onpointerup = (event) => {
    if (!press || stopsGlide(event)) return drop();
    const [{ island, tool, hasSlid }, link] = [press, target(event)];
    select(link || hasSlid || island === board.selected ? null : island, tool);
    drop();
    if (link) moves.use(link, tool);
  };
  addEventListener("click", ({ target }) => element.contains(target) || select(null));
  game.addEventListener("change", () => select(null));
  element.onclick = () => moves.excuse();
  element.onpointercancel = element.onpointerleave = drop;
  element.oncontextmenu = (event) => event.preventDefault();
  // A drag from an island builds. One from open water is left to scroll the page.
  const holdStill = (event) => press?.island && !press.pans && event.cancelable && event.preventDefault();
  for (const name of ["touchstart", "touchmove"]) element.addEventListener(name, holdStill, { passive: false });
}
