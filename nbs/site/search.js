// Quarto's search takes a query as one phrase, and ranks a mention as high as a definition. This keeps its box and
// its list, and replaces the function that finds and orders the results. `make test-site` tells if that still holds.

const FUNCTIONS_PAGE = "reference/functions.html";
// Each kind of match outweighs any number of the next.
const WORTH = { name: 1e5, nameInAnyCase: 1e4, phraseInHeading: 1e3, wordInHeading: 100, phrase: 30 };

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const bareName = (text) => text.trim().replace(/^(\w+\.)+|\(.*$/g, ""); // infonb.plots.bars() is bars.
const pageOf = (entry) => entry.href.split("#")[0];

// How well an entry of the index answers a query: 0 unless it holds every word, or a word that starts so.
function relevance(entry, query) {
  const words = wordsOf(query);
  const [heading, text] = [entry.section || entry.title, entry.text].map((part) => ` ${wordsOf(part).join(" ")}`);
  // Chinese has no spaces, so there a word may start anywhere.
  const count = (within, word) => within.split(/^\p{Script=Han}/u.test(word) ? word : ` ${word}`).length - 1;
  if (!words.length || !words.every((word) => count(`${heading} ${entry.title.toLowerCase()}${text}`, word))) return 0;

  const name = pageOf(entry) === FUNCTIONS_PAGE ? bareName(entry.section) : "";
  const phrase = words.join(" ");
  let score = 1;
  if (name === bareName(query)) score += WORTH.name;
  if (wordsOf(name).join(" ") === wordsOf(bareName(query)).join(" ")) score += WORTH.nameInAnyCase;
  // The more of the heading that is typed, the better.
  if (count(heading, phrase)) score += WORTH.phraseInHeading * (1 + phrase.length / heading.length);
  if (count(text, phrase)) score += WORTH.phrase;
  for (const word of words) score += (count(heading, word) ? WORTH.wordInHeading : 0) + Math.log1p(count(text, word));
  return score;
}

window.fuseSearch = async (typed, fuse, { limit }) => {
  const query = typed.trim().replace(/^(infonb\.|plots\.|datasets\.)+/, "");
  const found = fuse
    .getIndex()
    .docs.map((entry) => ({ entry, score: relevance(entry, query) }))
    .filter(({ score }) => score)
    .sort((one, other) => other.score - one.score)
    .map(({ entry }) => entry);
  // Quarto would put a page's opening above a better match further down that page.
  const best = (entry) => found.find((other) => pageOf(other) === pageOf(entry));
  return found
    .filter((entry) => entry.section || entry === best(entry))
    .slice(0, limit)
    .map((entry) => {
      const text = entry.text.toLowerCase();
      const marked = [query, ...wordsOf(query)].find((part) => text.includes(part.toLowerCase())) ?? query;
      const href = entry.href.replace(/(?=#)|$/, `?q=${encodeURIComponent(marked)}`);
      return { ...entry, href, text: highlightMatch(marked, entry.text) };
    });
};
