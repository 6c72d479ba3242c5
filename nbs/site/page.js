// On a phone a table's rows become blocks, in which each cell needs the heading of its column.
for (const cell of document.querySelectorAll("main td")) {
  const heading = cell.closest("table").tHead?.rows[0].cells[cell.cellIndex];
  if (heading) cell.dataset.heading = heading.textContent;
}

// In a narrow column a long name breaks after an underscore or a dot, and not in the middle of a word.
for (const code of document.querySelectorAll("main td code")) {
  const parts = code.textContent.split(/(?<=[a-z]{2}[_.])(?=[a-z]{2})/);
  code.replaceChildren(...parts.flatMap((part) => [document.createElement("wbr"), part]).slice(1));
}

// A downloaded notebook has no neighbours, so its links must lead back here. Only the browser knows where that is.
for (const link of document.querySelectorAll("a[download$='.ipynb']")) {
  link.addEventListener("click", async (event) => {
    if (location.protocol === "file:") return; // Such a page may not fetch.
    event.preventDefault();
    const notebook = await (await fetch(link.href)).text();
    const linked = notebook.replace(/(?<=\]\()[\w./-]+\.html/g, (page) => new URL(page, link.href));
    const href = URL.createObjectURL(new Blob([linked], { type: "application/x-ipynb+json" }));
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
  });
}
