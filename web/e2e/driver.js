// What the browser tests do inside the page. Each function gives something falsy until it has succeeded.
(() => {
  const fold = (text) => (text ?? "").replace(/\s+/g, " ").trim().toLowerCase();
  const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const shown = (element) => element.checkVisibility();
  const idle = () => document.querySelector("main") && !document.querySelector('[aria-busy="true"]') && "yes";

  /** The element whose words are the label, or else start with it. */
  const named = (elements, label, wordsOf) =>
    elements.find((element) => wordsOf(element).some((words) => fold(words) === fold(label))) ??
    elements.find((element) => wordsOf(element).some((words) => fold(words).startsWith(fold(label))));

  /** A link's page is drawn a moment after the tap. Until then the old one's buttons are there, and may have its words. */
  const awaitRoute = (link) => {
    if (!link.getAttribute("href")?.startsWith("#") || link.hash === location.hash) return;
    window.leaving = true;
    addEventListener("hashchange", () => setTimeout(() => (window.leaving = false)), { once: true });
  };

  /** The page may move between the aim and the tap, or take it for a slip. Such a tap does nothing, and is made again. */
  const catchMiss = (target, opens) => {
    window.missed = true;
    removeEventListener("click", window.checkTap, { capture: true });
    window.checkTap = (event) => {
      const hit = target.contains(event.target);
      window.missed = !hit || opens;
      if (hit) return awaitRoute(target);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("click", window.checkTap, { capture: true, once: true });
  };

  /** A button in a closed row or fold of a card takes a tap on that first. */
  const opener = (hidden) =>
    hidden?.closest(".slim:not(.open)")?.querySelector(".opener") ?? hidden?.closest(".seldom:not([open])")?.firstChild;

  /** "Card > Label" is a label within one card or section. */
  const scoped = (path) => {
    const [label, card] = path.split(" > ").reverse();
    const cards = [...front().querySelectorAll("article, aside, section")].filter(shown);
    return [label, card ? named(cards, card, (element) => [element.ariaLabel]) : front()];
  };

  const more = () => front().querySelector(".options > .quiet");

  let download;
  return {
    idle,

    see: (text, wanted) => idle() && fold(document.body.innerText).includes(fold(text)) === wanted && "yes",

    aim(path) {
      const [label, scope] = scoped(path);
      const within = (root) => [
        ...(root?.querySelectorAll("button:enabled, a, summary:not(.seldom > *), label") ?? []),
      ];
      // A unit's name, while a prompt waits, means the answer and not the unit's row.
      const all = within(scope).filter((element) => !element.matches(".table:has(.prompt) .opener"));
      const wanted = named(all.filter(shown), label, (element) => [element.ariaLabel ?? element.innerText]);
      const target = wanted ?? opener(named(all, label, (element) => [element.textContent])) ?? more();
      if (!idle() || !target) return;
      for (const block of ["nearest", "start", "center"]) {
        target.scrollIntoView({ block });
        const box = target.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (!target.contains(document.elementFromPoint(x, y))) continue;
        catchMiss(target, !wanted);
        return `${x} ${y}`;
      }
    },

    sheetOpen: () => front() !== document && "yes",

    atTop: () => scrollY === 0 && "yes",

    landed: () => !window.leaving && (window.missed ? "no" : "yes"),

    fill(path, value) {
      const [label, scope] = scoped(path);
      const fields = [...(scope?.querySelectorAll("input, select, textarea") ?? [])].filter(shown);
      const field = named(fields, label, (element) => [element.ariaLabel ?? element.labels[0]?.innerText]);
      if (!field) return;
      field.value = field.options ? named([...field.options], value, (option) => [option.text])?.value : value;
      for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
      return "yes";
    },

    fileInput(nth) {
      const input = front().querySelectorAll("input[type=file]")[nth];
      if (!idle() || !input) return;
      input.dataset.upload = `${Date.now()}`;
      return `[data-upload="${input.dataset.upload}"]`;
    },

    catchDownloads() {
      const create = URL.createObjectURL;
      window.caught = undefined;
      URL.createObjectURL = (blob) => {
        download = blob;
        return create(blob);
      };
      HTMLAnchorElement.prototype.click = async function () {
        window.caught = JSON.stringify({ name: this.download, data: (await download.bytes()).toBase64() });
      };
      return "yes";
    },

    downloaded: () => window.caught,

    async restoreStorage({ version, stores, settings }) {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      await done(indexedDB.deleteDatabase("perils"));
      const opening = indexedDB.open("perils", version);
      opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(name);
          for (const [key, value] of rows) store.put(value, key);
        }
      };
      (await done(opening)).close();
      Object.assign(localStorage, settings);
    },

    async audit() {
      const root = document.documentElement;
      const before = root.dataset.theme;
      const found = [];
      for (const theme of ["dark", "light", "night"]) {
        root.dataset.theme = theme;
        const { violations } = await axe.run({
          resultTypes: ["violations"],
          ...(theme !== "dark" && { runOnly: ["color-contrast"] }),
        });
        for (const { id, impact, nodes } of violations) {
          if (impact === "serious" || impact === "critical")
            found.push(`${theme}: ${id}: ${nodes[0].html.slice(0, 200)}`);
        }
      }
      root.dataset.theme = before;
      return found.join("\n");
    },
  };
})();
