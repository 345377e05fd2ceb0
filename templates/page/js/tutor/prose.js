// The tutor's plain text as paragraphs: a line is a step or an item, and an indented one is part of a chain.

import { html } from "../lib/dom.js";

const LINE = /^( *)(\d+\. |\(\d+\) |\* )?(.*)$/;
const NAME = /\b([A-Z]{1,3}\d+|Hub)\b/;

/** `leads` are the headings with which a step may open. */
export function prose(text, leads, board) {
  return text.split("\n").map((line) => {
    const [, indent, number, words] = line.match(LINE);
    const lead = leads.find((each) => words.startsWith(each)) ?? "";
    const paragraph = html(
      "p",
      { class: number ? "line numbered" : "line" },
      number && html("b", {}, number.replace("*", "•")),
      html("span", {}, lead && html("em", {}, lead), named(words.slice(lead.length), board)),
    );
    paragraph.style.setProperty("--depth", indent.length / 3);
    return paragraph;
  });
}

/** Pointing at an island's name rings it on the board, which spares the reader the coordinates. */
function named(words, board) {
  return words.split(NAME).map((part) => {
    const island = board.puzzle.island.get(part);
    if (!island) return part;
    const onpointerleave = ({ pointerType }) => pointerType === "mouse" && board.point(null);
    return html("span", { class: "name", onpointerenter: () => board.point(island), onpointerleave }, part);
  });
}
