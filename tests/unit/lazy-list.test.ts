import { expect, test, vi } from "vitest";
import { lazyList } from "../../src/games/lazy-list.ts";

test("an item is made once, when it is first read", () => {
  const make = vi.fn((letter, index) => letter + index);
  const list = lazyList(["a", "b", "c"], make);
  expect([list.length, list[1], list[1], list[3]]).toEqual([3, "b1", "b1", undefined]);
  expect(make.mock.calls).toEqual([["b", 1]]);
});

test("it is an array to all who read it", () => {
  const list = lazyList([1, 2], (number) => number * 2);
  for (const copy of [
    [...list],
    list.slice(),
    structuredClone(list),
    JSON.parse(JSON.stringify(list)),
  ])
    expect(copy).toEqual([2, 4]);
});
