// The form that asks for a generated puzzle.

import { byId, capital, fill, html, withArticle } from "../lib/dom.js";
import { byLevel, ladder } from "../learn/ladder.js";
import { ask } from "../lib/transport.js";

const form = byId("make");
const fields = form.elements;

export const freshSeed = () => Math.floor(Math.random() * 2 ** 31);

export function startMaker(attempt) {
  fields.kind.onchange = () => {
    for (const kind of ["grid", "web"]) fields[kind].hidden = fields[kind].disabled = kind !== fields.kind.value;
  };
  for (const size of byId("sizes").children) {
    size.onclick = () => (fields.columns.value = fields.rows.value = size.value);
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(...order(wish()));
  };
}

/** What to show while a puzzle of this level is made, and the request for it. */
export function makePuzzle(level) {
  const side = level === "easy" ? 7 : 9;
  return order({ kind: "grid", width: side, height: side, level });
}

function order(wish) {
  const what = wish.kind === "web" ? "web" : `${wish.width}×${wish.height} puzzle`;
  const words = wish.level ? `Making ${withArticle(wish.level)} ${what}…` : `Making your ${what}…`;
  return [words, (signal) => ask("puzzles/generated", { ...wish, seed: freshSeed() }, signal)];
}

export async function listDifficulties() {
  const levels = byLevel(await ladder());
  if (fields.aim.options.length) return;
  const option = (value, words) => html("option", { value }, words);
  fill(
    fields.aim,
    html("optgroup", { label: "By level" }, levels.map(([level]) => option(`level:${level}`, capital(level)))),
    html(
      "optgroup",
      { label: "By the hardest rule needed" },
      levels.map(([, rules]) => rules.map((rule) => rule.can_be_hardest && option(`rule:${rule.id}`, rule.name))),
    ),
  );
}

function wish() {
  const kind = fields.kind.value;
  const [across, down] = kind === "web" ? [fields.spokes, fields.rings] : [fields.columns, fields.rows];
  const [by, aim] = fields.aim.value.split(":");
  const size = { width: across.valueAsNumber, height: down.valueAsNumber };
  return { kind, ...size, hub: fields.hub.checked, ...(aim && { [by]: aim }) };
}
