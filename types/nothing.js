// What `pocket-arcade/types/<framework>` is at run time.
export {};
