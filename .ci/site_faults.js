// What a reader would see wrong with the page at the window's present width. check_site.py runs it in the browser.
async () => {
  const SLACK = 1.5; // Pixels that rounding may cost.
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const opening = (element) => `"${element.textContent.trim().slice(0, 60)}"`;
  const [main, root, faults] = [document.querySelector("main"), document.documentElement, []];

  for (const folded of all("main details")) folded.open = true;
  box(main); // Laying the page out is what asks for its fonts.
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);

  for (const formula of all("main .math")) {
    // KaTeX shows a command that it does not know in this red.
    if (!formula.querySelector(".katex-html") || formula.querySelector(".katex-error, [style*='#cc0000']"))
      faults.push(`Math is not typeset: ${opening(formula)}`);
  }
  const hasFonts = [...document.fonts].some((font) => /KaTeX/.test(font.family) && font.status === "loaded");
  if (all("main .math").length && !hasFonts) faults.push("The fonts for math are not loaded");
  const prose = main.cloneNode(true);
  for (const other of prose.querySelectorAll(".math, code, pre, .cell-output, script, style")) other.remove();
  for (const tex of prose.textContent.match(/\$\$|\$[^$\n]*[\\_^][^$\n]*\$/g) ?? []) faults.push(`Raw TeX: ${tex}`);

  for (const image of all("main img")) {
    const [name, { width, height }] = [image.src.split("/").pop(), box(image)];
    if (!image.alt.trim()) faults.push(`${name} has no alt text`);
    if (!image.naturalWidth || !width) faults.push(`${name} is not shown`);
    else if (Math.abs(height - (width * image.naturalHeight) / image.naturalWidth) > SLACK)
      faults.push(`${name} is out of proportion`);
  }

  if (root.scrollWidth > root.clientWidth) faults.push("The page scrolls sideways");
  // What leaves the column of text prints over the contents, even where the page does not scroll.
  const edge = box(main).right + SLACK;
  const overflowing = (element) => {
    if (box(element).right > edge) return [element];
    const clips = getComputedStyle(element).overflowX !== "visible";
    return clips ? [] : [...element.children].flatMap(overflowing);
  };
  for (const element of overflowing(main)) faults.push(`${opening(element)} leaves its column`);

  // Chinese may break after any character, so a table can squeeze it to a column that is one character wide.
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement.closest("td, th")) continue;
    for (const word of texts.currentNode.data.matchAll(/\p{Script=Han}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`${word[0]} is broken over lines`);
    }
  }
  return faults;
}
