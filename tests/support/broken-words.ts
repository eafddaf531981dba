/** The words of the page's own text that are broken across lines. Code may break anywhere. */
export const brokenWords = (page) =>
  page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const box = text.parentElement;
      // What is only for screen readers is one pixel wide.
      if (box.closest("code, pre, textarea") || box.clientWidth === 1) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1)
          broken.push(word);
      }
    }
    return broken;
  });
