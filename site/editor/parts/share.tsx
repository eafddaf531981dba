import { correction, generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { useEffect, useMemo, useState } from "preact/hooks";
import { findFlaw, findLack } from "../../../src/levels/flaws.ts";
import type { Pack } from "../../../src/levels/level.ts";
import { writeAttribute } from "../../../src/levels/write.ts";
import { addressOf } from "../../shared/here.ts";
import { htmlSnippet, isGateAddress } from "../../snippets.ts";
import type { Desk } from "../desk.ts";
import { downloadPack } from "../files.ts";
import { fragmentOf } from "../link.ts";
import { describe, say, words } from "../texts/here.ts";
import { Dialog } from "./controls.tsx";
import { Copyable } from "./copyable.tsx";

/** Bytes that the largest QR code holds, and a length that chat and mail programs leave whole. */
const QR_BYTES = 2950;
const SAFE_LINK = 8000;
const QUIET_ZONE = 4;

function QrCode({ link }: { link: string }) {
  const code = useMemo(
    () => link.length <= QR_BYTES && generate(link, { minCorrectionLevel: correction.L }),
    [link],
  );
  if (!code) return <p class="muted">{link.length > SAFE_LINK ? words.longLink : words.noQr}</p>;
  const side = code.size + QUIET_ZONE * 2;
  return (
    <svg
      class="qr"
      role="img"
      aria-label={words.qr}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      width={Math.max(200, side * 3)}
    >
      <path d={toSvgPath(code)} />
    </svg>
  );
}

function Link({ pack }: { pack: Pack }) {
  const [made, setMade] = useState<{ pack: Pack; link: string }>();
  useEffect(() => {
    let isWanted = true;
    fragmentOf(pack).then(
      (fragment) => isWanted && setMade({ pack, link: `${addressOf("editor/play/")}#${fragment}` }),
    );
    return () => {
      isWanted = false;
    };
  }, [pack]);
  const link = made?.pack === pack ? made.link : "";
  return (
    <div class="stack">
      <Copyable label={words.link} action={words.copyLink} text={link} rows={3} />
      {link && "share" in navigator && (
        // Closing the system's sheet is no failure.
        <button type="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
          {words.send}
        </button>
      )}
      {link && <QrCode link={link} />}
    </div>
  );
}

function Snippet({ pack }: { pack: Pack }) {
  const [gate, setGate] = useState("");
  const href = gate.trim();
  const isSound = isGateAddress(href);
  const attributes = { level: writeAttribute(pack), href };
  const snippet = isSound
    ? htmlSnippet({ game: pack.game, attributes, linkText: words.gateLink })
    : "";
  return (
    <div class="stack">
      <Copyable label={words.snippet} action={words.copySnippet} text={snippet} rows={7} />
      {pack.game === "maze" && (
        <>
          <label>
            {words.gate}
            <input
              value={gate}
              inputMode="url"
              aria-invalid={!isSound}
              aria-describedby="gate-help"
              onInput={({ currentTarget }) => setGate(currentTarget.value)}
            />
          </label>
          <small id="gate-help" class={isSound ? "muted" : "bad"}>
            {isSound ? words.gateHelp : words.badGate}
          </small>
        </>
      )}
      <a href={addressOf("embed/")}>{words.snippetHelp}</a>
    </div>
  );
}

/** Why nobody could play these levels. Such a pack can still be taken away as a file. */
function obstacleIn({ game, levels }: Pack): string | undefined {
  for (const [index, { text }] of levels.entries()) {
    const problem = findFlaw(game, text) ?? (levels.length === 1 && findLack(game, text));
    if (problem)
      return (
        (levels.length > 1 ? `${say("levelNumber", { n: index + 1 })}: ` : "") + describe(problem)
      );
  }
}

/** Text with an error stands for a level that is out of date, which must not go out in its place. */
function badTextIn({ project: { draft }, index }: Desk, isWhole: boolean): string | undefined {
  if (draft?.index === index) return words.badText;
  if (draft && isWhole) return `${say("levelNumber", { n: draft.index + 1 })}: ${words.badText}`;
}

export function Share({ desk, onClose }: { desk: Desk; onClose(): void }) {
  const { project, level } = desk;
  const [isWhole, setWhole] = useState(false);
  const hasMore = project.levels.length > 1;
  const pack = useMemo(
    () => (isWhole || !hasMore ? project : { ...project, title: "", levels: [level] }),
    [isWhole, project, level],
  );
  const badText = badTextIn(desk, isWhole);
  const obstacle = useMemo(() => badText ?? obstacleIn(pack), [badText, pack]);
  return (
    <Dialog title={words.share} onClose={onClose}>
      <div class="row">
        {hasMore && (
          <fieldset class="segments" aria-label={words.what}>
            <button type="button" aria-pressed={!isWhole} onClick={() => setWhole(false)}>
              {words.thisLevel}
            </button>
            <button type="button" aria-pressed={isWhole} onClick={() => setWhole(true)}>
              {words.wholePack}
            </button>
          </fieldset>
        )}
        <button type="button" disabled={Boolean(badText)} onClick={() => downloadPack(pack)}>
          {words.download}
        </button>
      </div>
      {obstacle ? (
        <p class="bad" role="alert">
          {obstacle}
        </p>
      ) : (
        <div class="ways">
          <Link pack={pack} />
          <Snippet pack={pack} />
        </div>
      )}
    </Dialog>
  );
}
