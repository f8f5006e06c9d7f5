import { RoseWindow } from "../home/RoseWindow";
import { Page } from "../ui/Page";
import { QRCode } from "../ui/Share";

interface Props {
  title: string;
  link: string;
}

/** Poster is a page to pin up, so that players can scan their way in. */
export function Poster({ title, link }: Props) {
  return (
    <section class="poster">
      <RoseWindow />
      <h2>{title}</h2>
      <QRCode text={link} />
      <ol>
        <li>Scan this while you have a signal.</li>
        <li>Bookmark it, or add it to your home screen.</li>
        <li>Open it. Once it says “Ready offline”, it needs no signal.</li>
      </ol>
      <small>{link}</small>
    </section>
  );
}

export function PosterPage() {
  return (
    <Page title="A poster" bare>
      <h1 class="no-print">A poster</h1>
      <button type="button" class="primary" onClick={() => print()}>
        Print it
      </button>
      <Poster title="perils: the referee for psykers and the Warp" link={location.href.split("#")[0] ?? ""} />
    </Page>
  );
}
