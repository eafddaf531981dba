import { readdirSync, readFileSync } from "node:fs";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";

const readElements = () =>
  JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules.flatMap(
    ({ declarations }) => declarations,
  );

const namesOf = (entries) => entries.map(({ name }) => name).sort();

/** Much of an element is made only on demand, so its source is searched for what a pattern captures. */
function inSource(pattern) {
  const files = ["src/shell", "src/elements"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.(ts|css)$/.test(file) && !file.endsWith("element-types.ts"))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  );
  return [...files.join("").matchAll(pattern)].flatMap(([, found]) => found.split(" "));
}

const distinct = (names) => [...new Set(names)].sort();

test("the manifest's tags, attributes, properties and methods are the real ones", async ({
  page,
  open,
}) => {
  await open("");
  const elements = readElements();
  expect(elements.map(({ tagName }) => tagName)).toEqual(
    GAME_NAMES.map((name) => `arcade-${name}`),
  );

  for (const { tagName, attributes, members } of elements) {
    const real = await page.evaluate(async (tag) => {
      const { observedAttributes, prototype } = await customElements.whenDefined(tag);
      const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
        .filter(([name]) => !/^constructor$|Callback$/.test(name))
        .map(
          ([name, { get, set }]) => `${name}: ${set ? "settable" : get ? "readonly" : "method"}`,
        );
      return {
        attributes: observedAttributes.toSorted(),
        members: [...own, "lang: settable"].sort(),
      };
    }, tagName);
    const kindOf = ({ kind, readonly }) =>
      kind === "method" ? kind : readonly ? "readonly" : "settable";
    expect({
      attributes: namesOf(attributes),
      members: members.map((member) => `${member.name}: ${kindOf(member)}`).sort(),
    }).toEqual(real);
  }
});

test("the manifest's events and slots are the real ones", async ({ page, mount }) => {
  const game = await mount("snake", 'seed="7"');
  const slots = [];
  async function reach(status) {
    await game.is(status);
    slots.push(
      ...(await game.host.locator("slot").evaluateAll((all) => all.map(({ name }) => name))),
    );
  }
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await reach("ready");
  await game.call("start");
  await game.call("pause");
  await reach("paused");
  await game.call("resume");
  await page.clock.runFor(3000);
  await reach("lost");
  await game.set({ speed: "warp" });
  await reach("error");
  const heard = await page.evaluate(() => events.map(({ type }) => type));

  const blocks = await mount("blocks", 'level="1|"');
  await blocks.field.press("Space");
  await page.clock.runFor(3000);
  await blocks.is("won");
  slots.push(await blocks.host.locator("slot").first().getAttribute("name"));
  heard.push(...(await page.evaluate(() => events.map(({ type }) => type))));

  const [element] = readElements();
  expect(namesOf(element.slots)).toEqual(distinct(slots));
  expect(namesOf(element.events)).toEqual(distinct(heard.map((type) => `arcade-${type}`)));
});

test("the manifest's parts and custom properties are the real ones", async ({ mount }) => {
  const game = await mount("snake");
  const { parts, css } = await game.host.evaluate(({ shadowRoot }) => ({
    parts: [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]),
    css: [...shadowRoot.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText).join(""),
  }));
  const [{ cssParts, cssProperties }] = readElements();
  expect(namesOf(cssParts)).toEqual(
    distinct([...parts, ...inSource(/\bpart(?::|(?:\.value)? =) "([^"]+)"/g)]),
  );
  expect(namesOf(cssProperties)).toEqual(
    distinct([...css.match(/--arcade-[\w-]+/g), ...inSource(/var\((--arcade-[\w-]+)[,)]/g)]),
  );
});
