import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";

/** Beyond this a code is too fine for a phone's camera. */
const longestCode = 1200;

export function QRCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <rect width={size} height={size} />
      <path d={path} />
    </svg>
  );
}

/** Copyable is text with a button that copies it. */
export function Copyable({ label, text, rows = 1 }: { label: string; text: string; rows?: number }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState("");
  const copy = async () => {
    box.current?.select();
    // The clipboard interface is missing on plain HTTP, where the old command still works.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else document.execCommand("copy");
    setCopied(text);
  };
  return (
    <div class="copyable">
      <textarea ref={box} readOnly rows={rows} wrap={rows > 1 ? "soft" : "off"} aria-label={label} value={text} />
      <button type="button" onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

/** ShareLink hands a link over: by camera if it is short enough, and by copying. */
export function ShareLink({ label, link }: { label: string; link: string }) {
  return (
    <div class="stack">
      {link.length <= longestCode && <QRCode text={link} />}
      <Copyable label={label} text={link} />
    </div>
  );
}
