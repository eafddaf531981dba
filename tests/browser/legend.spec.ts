import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.ts";

test("the campaign's options explain every bonus, on a phone and by keyboard", async ({
  page,
  mount,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { host, set, is } = await mount("breakout", 'mode="campaign"');
  const legend = host.locator("[part=legend]");
  await host.getByRole("button", { name: "Options" }).click();
  await legend.locator("summary").press("Enter");

  const entriesOf = (name) => legend.getByRole("list", { name }).getByRole("listitem");
  await expect(entriesOf("Catch these")).toHaveCount(20);
  await expect(entriesOf("Dodge these")).toHaveCount(9);
  await expect(entriesOf("Dodge these").last()).toContainText("Darkness");
  await expect(legend.locator("li svg path")).toHaveCount(29 + 7);
  expect(await legend.evaluate((each) => each.scrollWidth <= each.clientWidth)).toBe(true);
  expect((await new AxeBuilder({ page }).include("arcade-breakout").analyze()).violations).toEqual(
    [],
  );

  await host.getByRole("button", { name: "Slow" }).click();
  await expect(host.getByRole("button", { name: "Slow" })).toHaveAttribute("aria-pressed", "true");
  await expect(legend).toHaveJSProperty("open", true);
  await set({ mode: "classic" });
  await is("ready");
  await expect(legend).toHaveCount(0);
});
