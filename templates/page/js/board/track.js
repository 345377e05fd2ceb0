// The straight line from one island's centre to another's.

export function track(start, end) {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const at = (along, aside = 0) => ({ x: start.x + along * dx - aside * dy, y: start.y + along * dy + aside * dx });
  return {
    length,
    at,
    /** The ends of a parallel line, which stops `shore` short of each centre. */
    line(aside = 0, shore = 0) {
      const [from, to] = [at(shore, aside), at(length - shore, aside)];
      return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
    },
    distanceTo(point) {
      const along = Math.max(0, Math.min(length, (point.x - start.x) * dx + (point.y - start.y) * dy));
      const nearest = at(along);
      return Math.hypot(point.x - nearest.x, point.y - nearest.y);
    },
  };
}
