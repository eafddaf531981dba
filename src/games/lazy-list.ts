/**
 * Like `recipes.map(make)`, but each item is made when it is first read.
 * A mode that computes its levels then loads at once, and pays only for those that are played.
 */
export function lazyList<Recipe, Item>(
  recipes: readonly Recipe[],
  make: (recipe: Recipe, index: number) => Item,
): readonly Item[] {
  const list: Item[] = [];
  recipes.forEach((recipe, index) => {
    let item: Item | undefined;
    const get = () => (item ??= make(recipe, index));
    Object.defineProperty(list, index, { get, enumerable: true });
  });
  return list;
}
