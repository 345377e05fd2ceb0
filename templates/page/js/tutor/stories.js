// What can be watched. A story is loaded, has a `level` for each step, and gives each chapter as a list of frames.

import { ask } from "../lib/transport.js";

// A large puzzle has hundreds of steps, so their pictures are fetched a few at a time.
const BATCH = 12;

/** Chapter 0 is the starting position, and the one after the last step is the ending. */
export function walkthrough(question, start, { isBare, isEarlier, isDoubtful }) {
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
  let outline;
  const opening = () => {
    const count = outline.levels.length;
    const from = !question.marks ? "the empty board" : isEarlier ? "your earlier position" : "your position";
    if (!outline.is_mistaken) return `There ${count === 1 ? "is 1 step" : `are ${count || "no"} steps`} from ${from}.`;
    const fault = isDoubtful ? "A mark is wrong, or the picture was misread" : "Your marks hold a mistake";
    return `${fault}, so no walkthrough from here can finish the puzzle. These steps only show how it breaks down.`;
  };
  return {
    question,
    isBare,
    async load(signal) {
      outline = await ask("playback/outline", question, signal);
      const { levels, draws, is_mistaken: isMistaken, is_sound: isSound } = outline;
      return { levels, draws, isMistaken, isSound, first: 0, last: levels.length + 1 };
    },
    async chapter(number) {
      const { levels, text, panels, is_mistaken: isMistaken } = outline;
      if (levels.length) batchOf(Math.min(number ? number + BATCH / 2 : 0, levels.length - 1));
      const heading = isMistaken ? "Something is wrong" : "The start";
      if (number === 0) return [{ heading, text: opening(), panels: [start] }];
      if (number > levels.length) return [{ heading: "The end", text, panels }];
      return (await batchOf(number - 1))[(number - 1) % BATCH];
    },
  };
}

/** The steps of one hint, which came with it. */
export function argument(chapters) {
  return {
    load: async () => ({ levels: chapters.map(([frame]) => frame.level), first: 1, last: chapters.length }),
    chapter: async (number) => chapters[number - 1],
  };
}
