// Keeps the page updating under a browser's Translate, which swaps text nodes for <font> elements.
//
// Preact goes on writing to the nodes that it made, and placing others beside them. So each is put
// back, empty, next to its translation. When the page next changes that element, the translation
// is removed and the words return, for the browser to translate afresh.

/** The emptied nodes of each translated element, with their words. @type {WeakMap<Node, Map<Text, string>>} */
const emptied = new WeakMap();

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/** @param {Node} element @param {MutationRecord[]} changes */
function putBack(element, changes) {
  const texts = emptied.get(element) ?? new Map();
  emptied.set(element, texts);
  for (const { removedNodes, nextSibling } of changes.reverse()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode === element) continue;
      element.insertBefore(node, nextSibling?.parentNode === element ? nextSibling : null);
      if (node.data) texts.set(node, node.data);
      node.data = "";
    }
  }
}

/** @param {Node} element @param {MutationRecord[]} changes */
function restore(element, changes) {
  const texts = emptied.get(element);
  if (!texts) return;
  emptied.delete(element);
  for (const [node, words] of texts)
    if (!changes.some(({ target }) => target === node)) node.data = words;
  // "Show original" may bring its own copy of the words.
  const reverted =
    changes.some(({ removedNodes }) => [...removedNodes].some(isTranslation)) &&
    [...texts.keys()].every((node) => node.parentNode === element);
  for (const node of [...element.childNodes]) {
    const added = changes.some(({ addedNodes }) => [...addedNodes].includes(node));
    const copy = reverted && added && node instanceof Text && !texts.has(node);
    if (copy || isTranslation(node)) node.remove();
  }
}

/** @param {HTMLElement} root */
export function surviveTranslation(root) {
  const observer = new MutationObserver((records) => {
    /** @type {Map<Node, MutationRecord[]>} */
    const byElement = new Map();
    for (const record of records) {
      const element = record.type === "childList" ? record.target : record.target.parentNode;
      if (!element || isTranslation(element)) continue;
      if (!byElement.has(element)) byElement.set(element, []);
      byElement.get(element)?.push(record);
    }
    for (const [element, changes] of byElement) {
      const translated = changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation));
      (translated ? putBack : restore)(element, changes);
    }
    observer.takeRecords(); // Those are this function's own changes.
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}
