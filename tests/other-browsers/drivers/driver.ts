/** The little that the tests ask of a browser. Input is the browser's own, never a made-up event. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Calls a function in the page, and waits for its result. */
  run(code: (...values) => unknown, ...values: unknown[]): Promise<unknown>;
  moveMouse(x: number, y: number): Promise<unknown>;
  setButton(isDown: boolean): Promise<unknown>;
  setKey(
    key: "ArrowUp" | "ArrowRight" | "ArrowDown" | "ArrowLeft" | " ",
    isDown: boolean,
  ): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1000, height: 900 };
