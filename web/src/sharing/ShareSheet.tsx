import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { Schema, View } from "../api/types";
import { Poster } from "../offline/PosterPage";
import { when } from "../ui/format";
import { useLoad, useTask } from "../ui/hooks";
import { Notice, Problem } from "../ui/Notice";
import { ShareLink } from "../ui/Share";
import { Confirm, Sheet } from "../ui/Sheet";

type Seat = Schema["InviteRequest"]["seat"];

function seatsOf({ event, board }: View): [Seat, string][] {
  if (event) {
    return [
      ["player", "The players"],
      ["host", "Another organiser"],
    ];
  }
  const players: Schema["BoardPlayer"][] =
    board.players ?? (board.sides ?? []).map((name, i) => ({ name, side: i + 1 }));
  const sides = players.map(({ name, side, number }): [Seat, string] => [
    `${side === 1 ? "a" : "b"}${number ?? ""}` as Seat,
    `Play as ${name}`,
  ]);
  return [...sides.toReversed(), ["watcher", "Watch only"], ["host", "Another device of mine"]];
}

/** A browser installs only from a secure address, and lets the installed app call only another. */
const isSecure = (address = "") => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(address);

/** ShareSheet makes and revokes a game's links. */
export function ShareSheet({ view, onClose }: { view: View; onClose: () => void }) {
  const game = view.id;
  const hosting = useLoad(() => call("server", {}), []).value;
  const links = useLoad(async () => hosting?.shared && (await call("invites", { game })).links, [hosting]);
  const [made, setMade] = useState<{ label: string; link: string; installs: boolean; seat: Seat }>();
  const [revoking, setRevoking] = useState<string>();
  const task = useTask();
  const seats = seatsOf(view);

  const invite = (seat: Seat, label: string) =>
    task.run(async () => {
      const { token } = await call("invite", { game, seat });
      // An event's players go to the offline app if there is one, as they will play with no signal.
      const installs =
        seat === "player" && !!hosting?.offline_url && [hosting.offline_url, hosting.url].every(isSecure);
      const link = installs
        ? `${hosting.offline_url}#/join/${token}?server=${encodeURIComponent(hosting.url ?? "")}`
        : `${hosting?.url}#/join/${token}`;
      setMade({ label, link, installs, seat });
      links.reload();
    });
  const revoke = (link: string) =>
    task.run(async () => {
      await call("revoke", { game, link });
      setMade(undefined);
      links.reload();
    });

  return (
    <Sheet title={made?.label ?? "Share this game"} onClose={onClose}>
      {hosting && !hosting.shared && (
        <Notice>
          <p>
            Other phones join through a computer on the same network, started with <code>perils serve --share</code>.
            Without one, save the game as a file and send that.
          </p>
        </Notice>
      )}
      {made && <ShareLink label="The link" link={made.link} />}
      {made && !made.installs && (
        <Notice tone={made.seat === "player" ? "warning" : undefined}>
          <p>
            This link will not work with no signal: a phone must be able to reach this server.{" "}
            {made.seat === "player" &&
              "For play in the field, the server needs HTTPS and the offline app. The manual's page on sharing says how."}
          </p>
        </Notice>
      )}
      {made?.installs && (
        <>
          <button type="button" onClick={() => print()}>
            Print it as a poster
          </button>
          <div class="print-only">
            <Poster title={view.title} link={made.link} />
          </div>
        </>
      )}
      {hosting?.shared && (
        <div class="row even">
          {seats.map(([seat, label]) => (
            <button key={seat} type="button" onClick={() => invite(seat, label)}>
              {label}
            </button>
          ))}
        </div>
      )}
      <Problem error={task.error ?? links.error} />
      {(links.value || []).map(({ id, seat, created, devices }) => (
        <div key={id} class="chosen">
          <span>
            {seats.find(([known]) => known === seat)?.[1]}{" "}
            <small>
              {when(created)} · {devices} joined
            </small>
          </span>
          <button type="button" class="quiet danger" onClick={() => (devices > 0 ? setRevoking(id) : revoke(id))}>
            Revoke
          </button>
        </div>
      ))}
      {revoking && (
        <Confirm
          title="Revoke this link?"
          question="Everyone who joined by it loses their place, and will need a new link."
          onYes={() => revoke(revoking)}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Sheet>
  );
}
