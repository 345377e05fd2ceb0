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
  const { board, start, frames, pieces, window: side, gutter } = JSON.parse(find("script").textContent);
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

  /** A window on the board, with the coordinates of what it shows pinned along its top and left. */
  function closeIn(picture, centre) {
    const { width, height } = picture.viewBox.baseVal;
    const [across, down] = [width, height].map((all) => Math.min(side, all - gutter));
    const [left, top] = [[width, across], [height, down]].map(([all, size], axis) =>
      Math.max(gutter, Math.min(centre[axis] - size / 2, all - size)),
    );
    const pane = (x, y, ...box) =>
      `<svg x="${x}" y="${y}" width="${box[2]}" height="${box[3]}" viewBox="${box.join(" ")}"><use href="#whole"/></svg>`;
    picture.innerHTML = [
      `<defs><g id="whole">${picture.innerHTML}</g></defs>`,
      pane(0, 0, 0, 0, gutter, gutter),
      pane(gutter, 0, left, 0, across, gutter),
      pane(0, gutter, 0, top, gutter, down),
      pane(gutter, gutter, left, top, across, down),
    ].join("");
    picture.setAttribute("viewBox", `0 0 ${gutter + across} ${gutter + down}`);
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
