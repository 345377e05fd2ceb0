// What can be watched. A story has a `level` for each step, and gives each chapter as a list of frames.

import { ask } from "../lib/transport.js";

// A large puzzle has hundreds of steps, so their pictures are fetched a few at a time.
const BATCH = 12;

/** Chapter 0 is the starting position, and the one after the last step is the ending. */
export async function walkthrough(question, start, signal) {
  const { levels, text, panels } = await ask("playback/outline", question, signal);
  const batches = new Map();
  const batchOf = (step) => {
    const first = step - (step % BATCH);
    if (!batches.has(first)) {
      const request = ask("playback/steps", { ...question, start: first, count: BATCH });
      request.catch(() => batches.delete(first));
      batches.set(first, request);
    }
    return batches.get(first);
  };
  const from = question.marks ? "your position" : "the empty board";
  const length = levels.length === 1 ? "is 1 step" : `are ${levels.length || "no"} steps`;
  return {
    question,
    levels,
    first: 0,
    last: levels.length + 1,
    async chapter(number) {
      const ahead = number + BATCH / 2;
      if (levels.length) batchOf(Math.min(number ? ahead : 0, levels.length - 1));
      if (number === 0) return [{ heading: "The start", text: `There ${length} from ${from}.`, panels: [start] }];
      if (number > levels.length) return [{ heading: "The end", text, panels }];
      return (await batchOf(number - 1))[(number - 1) % BATCH];
    },
  };
}

/** The steps of one hint, which came with it. */
export function argument(chapters) {
  return {
    levels: chapters.map(([frame]) => frame.level),
    first: 1,
    last: chapters.length,
    chapter: async (number) => chapters[number - 1],
  };
}
