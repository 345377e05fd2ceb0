// The form that asks for a generated puzzle.

import { byId, capital, fill, html, withArticle } from "../lib/dom.js";
import { byLevel, ladder } from "../learn/ladder.js";
import { ask } from "../lib/transport.js";

// The sides of the grids on which the generator can make a puzzle of the last level.
const EXTREME = { min: 11, max: 35 };
const USUAL = { min: 3, max: 50 };
const TRY_AGAIN = "Try again, or choose another size or difficulty.";

const form = byId("make");
const fields = form.elements;

export const freshSeed = () => Math.floor(Math.random() * 2 ** 31);

export function startMaker(attempt) {
  fields.kind.onchange = fields.aim.onchange = fitFields;
  for (const size of byId("sizes").children) {
    size.onclick = () => (fields.columns.value = fields.rows.value = size.value);
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(...order(wish()));
  };
}

/** Offers only what can be made. */
function fitFields() {
  const isExtreme = (option) => option?.dataset.rank === "extreme";
  for (const kind of ["grid", "web"]) fields[kind].hidden = fields[kind].disabled = kind !== fields.kind.value;
  for (const option of fields.aim.options) option.disabled = !option.dataset.kinds.includes(fields.kind.value);
  if (fields.aim.selectedOptions[0]?.disabled) fields.aim.selectedIndex = 0;
  fields.symmetry.disabled = isExtreme(fields.aim.selectedOptions[0]);
  const { min, max } = isExtreme(fields.aim.selectedOptions[0]) ? EXTREME : USUAL;
  for (const side of [fields.columns, fields.rows]) {
    Object.assign(side, { min, max, value: Math.max(min, Math.min(max, side.value)) });
  }
  for (const size of byId("sizes").children) size.disabled = size.value < min;
}

/** What to show while a puzzle of this level is made, and the request for it. */
export function makePuzzle(level) {
  const side = level === "easy" ? 7 : 9;
  return order({ kind: "grid", width: side, height: side, level });
}

function order(wish) {
  const what = wish.kind === "web" ? "web" : `${wish.width}×${wish.height} puzzle`;
  const words = wish.level ? `Making ${withArticle(wish.level)} ${what}…` : `Making your ${what}…`;
  const advise = (error) => {
    if (error.code === "out-of-time") error.message = `No such ${what} turned up in time. ${TRY_AGAIN}`;
    throw error;
  };
  return [words, (signal) => ask("puzzles/generated", { ...wish, seed: freshSeed() }, signal).catch(advise)];
}

export async function listDifficulties() {
  const levels = byLevel(await ladder());
  if (fields.aim.options.length) return;
  const option = (value, words, rules) => {
    const kinds = rules.flatMap((rule) => rule.hardest_on);
    return kinds.length && html("option", { value, "data-rank": rules[0].level, "data-kinds": kinds }, words);
  };
  const byRule = (rule) => option(`rule:${rule.id}`, rule.name, [rule]);
  fill(
    fields.aim,
    html("optgroup", { label: "By level" }, levels.map(([level, rules]) => option(`level:${level}`, capital(level), rules))),
    html("optgroup", { label: "By the hardest rule needed" }, levels.map(([, rules]) => rules.map(byRule))),
  );
  fitFields();
}

function wish() {
  const kind = fields.kind.value;
  const [across, down] = kind === "web" ? [fields.spokes, fields.rings] : [fields.columns, fields.rows];
  const [by, aim] = fields.aim.value.split(":");
  const size = { width: across.valueAsNumber, height: down.valueAsNumber };
  const symmetry = (!fields.symmetry.disabled && fields.symmetry.value) || null;
  return { kind, ...size, symmetry, hub: fields.hub.checked, ...(aim && { [by]: aim }) };
}
