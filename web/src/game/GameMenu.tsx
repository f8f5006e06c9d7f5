import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { View } from "../api/types";
import type { Button } from "../board/Buttons";
import { ForkNotice } from "../sharing/Forks";
import { ShareSheet } from "../sharing/ShareSheet";
import { setLink } from "../sharing/sync";
import { download } from "../ui/files";
import { useLoad, useTask } from "../ui/hooks";
import { Problem } from "../ui/Notice";
import { go } from "../ui/route";
import { Confirm, Sheet } from "../ui/Sheet";
import { useRulebook } from "../ui/shelf";
import { AimPicker } from "./Advice";
import { Steps } from "./Told";

interface Props {
  view: View;
  onAction?: (button: Button) => void;
  onClose: () => void;
}

export function GameMenu({ view, onAction, onClose }: Props) {
  const book = useRulebook(view.rulebook);
  const task = useTask();
  const [showing, setShowing] = useState<"history" | "share" | "delete">();
  const game = view.id;
  const save = (report: boolean) => task.run(async () => download(await call("game-export", { game, report })));
  const remove = () =>
    task.run(async () => {
      await call("game-delete", { game });
      setLink(game, undefined);
      go("");
    });

  if (showing === "share") return <ShareSheet view={view} onClose={onClose} />;
  if (showing === "history") return <History view={view} onClose={onClose} />;
  return (
    <Sheet title={view.title} onClose={onClose}>
      <small>{book?.title}</small>
      <div class="row even">
        {view.seat === "host" && (
          <button type="button" onClick={() => setShowing("share")}>
            Share
          </button>
        )}
        <button type="button" onClick={() => setShowing("history")}>
          The whole log
        </button>
        <button type="button" onClick={() => save(true)}>
          Battle report
        </button>
        <button type="button" onClick={() => save(false)}>
          Save as a file
        </button>
      </div>
      {view.seat === "host" && <ForkNotice game={game} on={call} settled onChosen={onClose} />}
      {!view.event && <AimPicker game={game} />}
      {onAction && (
        <details>
          <summary>Every action</summary>
          <div class="row">
            {view.actions?.map(({ id, label }) => (
              <button
                key={id}
                type="button"
                onClick={() => {
                  onClose();
                  onAction({ label, action: id, form: true });
                }}
              >
                {label}
              </button>
            ))}
          </div>
        </details>
      )}
      <details>
        <summary>This game's rulings</summary>
        <ul class="readings">
          {book?.rulings?.map(({ name, question }) => (
            <li key={name}>
              {question} <strong>{view.rulings[name]}</strong>
            </li>
          ))}
        </ul>
        <small>
          They are set when a game starts, or by its event. <a href={`#/new/${view.rulebook}`}>Set up a new game</a> to
          change them.
        </small>
      </details>
      <Problem error={task.error} />
      {view.seat === "host" && (
        <button type="button" class="quiet danger" onClick={() => setShowing("delete")}>
          Delete this {view.event ? "event and its players' games" : "game"}
        </button>
      )}
      {showing === "delete" && (
        <Confirm
          title="Delete this game"
          question="This cannot be undone. Delete it?"
          onYes={remove}
          onClose={() => setShowing(undefined)}
        />
      )}
    </Sheet>
  );
}

function History({ view, onClose }: Omit<Props, "onAction">) {
  const history = useLoad(() => call("game-history", { game: view.id }), [view.head]);
  return (
    <Sheet title="The whole log" onClose={onClose}>
      <Problem error={history.error} />
      {history.value?.steps?.length === 0 && <p class="note">Nothing has happened yet.</p>}
      <Steps steps={history.value?.steps ?? []} />
    </Sheet>
  );
}
