// Mouse, pen and finger: a tap between two islands, or a drag from one.

import { distance, least } from "../board/indexed-puzzle.js";

// In the board's units.
const ISLAND_REACH = 0.42;
const LINK_REACH = 0.48;
const DRAG = 0.5;
// Where two links meet, a tap more likely means the one that has a bridge.
const PULL_OF_A_BRIDGE = 0.12;

export function followPointer(game, board, moves) {
  const { element } = board;
  let press = null;

  const islandAt = (point) => game.puzzle.islands.find((island) => distance(island, point) <= ISLAND_REACH);

  function linkAt(point) {
    const near = game.puzzle.links.filter((link) => link.track.distanceTo(point) <= LINK_REACH);
    return least(near, (link) => link.track.distanceTo(point) - (game.bridges(link) ? PULL_OF_A_BRIDGE : 0));
  }

  /** The link that letting go here would change. */
  function target(event) {
    const point = board.locate(event);
    if (!press) return islandAt(point) ? null : linkAt(point);
    const { island, link } = press;
    if (!island) return link && link.track.distanceTo(point) <= LINK_REACH ? link : null;
    if (distance(island, point) < DRAG) return null;
    return game.puzzle.linkToward(island, point.x - island.x, point.y - island.y, 40);
  }

  function drop() {
    press = null;
    board.aim(null);
  }

  element.onpointerdown = (event) => {
    // A second finger means a pinch, not a move.
    if (!moves.isFree || !event.isPrimary || event.button === 1) return drop();
    const point = board.locate(event);
    const island = islandAt(point);
    const crosses = event.button === 2 || event.shiftKey || event.ctrlKey;
    press = { island, link: island ? null : linkAt(point), tool: crosses ? "cross" : moves.tool };
    element.setPointerCapture(event.pointerId);
    board.aim(press.link);
  };
  element.onpointermove = (event) => {
    const link = moves.isFree ? target(event) : null;
    board.aim(link);
    element.classList.toggle("aiming", Boolean(link));
  };
  element.onpointerup = (event) => {
    const link = press && target(event);
    if (link) moves.use(link, press.tool);
    drop();
  };
  element.onclick = () => moves.excuse();
  element.onpointercancel = element.onpointerleave = drop;
  element.oncontextmenu = (event) => event.preventDefault();
  // A drag from an island builds. One from open water is left to scroll the page or the board.
  const holdStill = (event) => press?.island && event.cancelable && event.preventDefault();
  for (const name of ["touchstart", "touchmove"]) element.addEventListener(name, holdStill, { passive: false });
}
