// Folds the answers and runs the stepper. Without this the page still reads whole.
(() => {
  for (const answer of document.querySelectorAll("details.answer")) answer.open = false;

  let folded = [];
  addEventListener("beforeprint", () => {
    folded = [...document.querySelectorAll("details:not([open])")];
    for (const each of folded) each.open = true;
  });
  addEventListener("afterprint", () => {
    for (const each of folded) each.open = false;
  });

  const stepper = document.getElementById("stepper");
  if (!stepper) return;
  const find = (selector) => stepper.querySelector(selector);
  const { board, start, frames, pieces, window: side } = JSON.parse(find("script").textContent);
  const [slider, stage] = [find("input"), find(".stage")];
  const placed = ([piece, x, y]) => `<g transform="translate(${x} ${y})">${pieces[piece]}</g>`;

  /** The board as the earlier frames have left it, with this frame's marks. */
  function overlaid(index) {
    const [links, islands] = [{ ...start.links }, { ...start.islands }];
    for (const { then } of frames.slice(0, index)) {
      Object.assign(links, then?.links);
      Object.assign(islands, then?.islands);
    }
    const { rings = [], links: changed, tags } = frames[index];
    const marks = [...rings, ...Object.values({ ...links, ...changed }), ...Object.values(islands), tags];
    return `${board}${marks.filter(Boolean).map(placed).join("")}</svg>`;
  }

  function closeIn(picture, centre) {
    const { width, height } = picture.viewBox.baseVal;
    const size = [Math.min(side, width), Math.min(side, height)];
    const corner = [width, height].map((all, axis) =>
      Math.max(0, Math.min(centre[axis] - size[axis] / 2, all - size[axis])),
    );
    picture.setAttribute("viewBox", [...corner, ...size].join(" "));
  }

  function show(wanted) {
    const index = Math.max(0, Math.min(wanted, frames.length - 1));
    const { name, text, caption, whole, rings } = frames[index];
    slider.value = index;
    slider.setAttribute("aria-valuetext", name);
    stage.innerHTML = whole ? whole.map((piece) => pieces[piece]).join("") : overlaid(index);
    if (side && rings) closeIn(stage.firstChild, rings[0].slice(1));
    find(".told strong").textContent = name;
    find(".told span").textContent = text;
    find(".caption").textContent = caption ?? "";
    find(".back").setAttribute("aria-disabled", index === 0);
    find(".next").setAttribute("aria-disabled", index === frames.length - 1);
  }

  slider.max = frames.length - 1;
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  find(".back").addEventListener("click", () => show(slider.valueAsNumber - 1));
  find(".next").addEventListener("click", () => show(slider.valueAsNumber + 1));
  stepper.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider) show(slider.valueAsNumber + by);
  });
  stepper.hidden = false;
  show(0);
})();
