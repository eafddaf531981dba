import { compare } from "../page/compare.ts";
import { everyMode } from "../page/player.ts";

const VIEWPORTS = {
  phone: { width: 390, height: 844 },
  "full screen": { width: 1920, height: 1080 },
};

/** Every mode filling a phone and a large screen, at pixel ratios 1 and 3. */
export async function run(): Promise<void> {
  for (const [name, viewport] of Object.entries(VIEWPORTS)) {
    for (const deviceScaleFactor of [1, 3]) {
      console.log(`${name}, pixel ratio ${deviceScaleFactor}`);
      const screen = {
        options: { viewport, deviceScaleFactor },
        style: "width:100vw;height:100vh",
      };
      await compare(await everyMode(), Number(process.env.ROUNDS ?? 1), screen);
    }
  }
}
