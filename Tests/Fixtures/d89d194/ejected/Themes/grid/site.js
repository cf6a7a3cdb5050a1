// Tooltips, the age of dates, the compact view and the light/dark switch. Every page is whole without this file.
(() => {
  const root = document.documentElement;

  /** Storage can be switched off, and then a choice lasts for one page. @type {(key: string, value?: string) => void} */
  const choose = (key, value) => {
    try {
      if (value) localStorage.setItem(`habitpress-${key}`, value);
      value ||= localStorage.getItem(`habitpress-${key}`);
    } catch {}
    if (value) root.dataset[key] = value;
  };
  choose("theme");
  choose("view");

  /** @type {(selector: string, click: (button: HTMLElement) => void) => HTMLElement[]} */
  const buttons = (selector, click) =>
    [...document.querySelectorAll(selector)].map((button) => {
      button.hidden = false;
      button.addEventListener("click", () => click(button));
      return button;
    });

  /** @type {() => void} */
  const addSwitches = () => {
    buttons("[data-mode]", () => choose("theme", getComputedStyle(root).colorScheme === "dark" ? "light" : "dark"));
    const showView = (button) => button.setAttribute("aria-pressed", root.dataset.view === "compact");
    buttons("[data-compact]", (button) => {
      choose("view", root.dataset.view === "compact" ? "full" : "compact");
      showView(button);
    }).forEach(showView);
    buttons("[data-copy]", (button) => {
      const code = button.closest(".share").querySelector("code");
      getSelection().selectAllChildren(code);
      navigator.clipboard?.writeText(code.textContent).then(() => (button.textContent = button.dataset.copy), () => {});
    });
  };

  /** A chart describes its days as a grid of slots, with a reading for each. @type {(svg: SVGSVGElement) => object} */
  const gridOf = (svg) => {
    const [x, y, width, height, lanes, skipped, across, firstDay, daysPerSlot] = svg.dataset.grid.split(" ").map(Number);
    const readings = svg.dataset.days.split(",");
    return {
      readings,
      steps: across ? [1, lanes] : [lanes, 1],
      box(index) {
        const [major, minor] = [Math.floor((index + skipped) / lanes), (index + skipped) % lanes];
        return { x: x + (across ? minor : major) * width, y: y + (across ? major : minor) * height, width, height };
      },
      indexAt(point) {
        const [column, row] = [Math.floor((point.x - x) / width), Math.floor((point.y - y) / height)];
        const [major, minor] = across ? [row, column] : [column, row];
        return minor >= 0 && minor < lanes ? major * lanes + minor - skipped : -1;
      },
      text(index, states) {
        const names = svg.dataset.lanes?.split("\t");
        const day = new Date((firstDay + (names ? Math.floor(index / lanes) : index * daysPerSlot)) * 864e5);
        const date = day.toLocaleDateString(root.lang, { weekday: "short", day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
        const [, state, numbers] = readings[index].match(/^([a-z]?)(.*)$/);
        const unit = svg.dataset.unit ?? "";
        const amount = (number) => (number ? `${Number(number).toLocaleString(root.lang)}${unit === "%" ? "" : " "}${unit}`.trim() : "–");
        const series = svg.dataset.series?.split("\t");
        if (series) return [date, ...numbers.split("/").map((number, line) => `${series[line]}: ${amount(number)}`)].join("\n");
        return `${date}\n${[names?.[index % lanes], (numbers || !state) && amount(numbers), states[state]].filter(Boolean).join(" · ")}`;
      },
    };
  };

  /** @type {() => void} */
  const addTooltips = () => {
    const states = Object.fromEntries((document.body.dataset.states ?? "").split("|").map((pair) => [pair[0], pair.slice(2)]));
    const tooltip = Object.assign(document.createElement("div"), { className: "tooltip", role: "status" });
    document.body.append(tooltip);
    const cursor = document.createElementNS("http://www.w3.org/2000/svg", "rect");
    cursor.setAttribute("class", "cursor");
    const hide = () => {
      tooltip.textContent = "";
      cursor.remove();
    };

    for (const svg of document.querySelectorAll("svg[data-grid]")) {
      let grid;
      let current = -1;
      const show = (index, reveal) => {
        if (!(index in grid.readings)) return hide();
        current = index;
        for (const [name, value] of Object.entries({ ...grid.box(index), rx: 3 })) cursor.setAttribute(name, value);
        svg.append(cursor);
        if (reveal) cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
        tooltip.textContent = grid.text(index, states);
        tooltip.style.left = "0";
        const [slot, own] = [cursor.getBoundingClientRect(), tooltip.getBoundingClientRect()];
        const left = Math.max(4, Math.min(root.clientWidth - own.width - 4, slot.left + slot.width / 2 - own.width / 2));
        const top = slot.top > own.height + 8 ? slot.top - own.height - 6 : slot.bottom + 6;
        Object.assign(tooltip.style, { left: `${left + scrollX}px`, top: `${top + scrollY}px` });
      };
      const point = (event) => {
        grid ??= gridOf(svg);
        show(grid.indexAt(new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse())));
      };
      svg.addEventListener("pointermove", (event) => event.pointerType !== "touch" && point(event));
      svg.addEventListener("click", point);
      svg.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hide());
      svg.addEventListener("blur", hide);
      svg.addEventListener("focus", () => {
        grid ??= gridOf(svg);
        if (svg.matches(":focus-visible")) show(grid.readings.length - 1, true);
      });
      svg.addEventListener("keydown", (event) => {
        const [[across, down], last] = [grid.steps, grid.readings.length - 1];
        const moves = { ArrowLeft: current - across, ArrowRight: current + across, ArrowUp: current - down, ArrowDown: current + down, Home: 0, End: last };
        if (!(event.key in moves)) return;
        event.preventDefault();
        show(Math.max(0, Math.min(last, moves[event.key])), true);
      });
    }
    addEventListener("keydown", (event) => event.key === "Escape" && hide());
    addEventListener("pointerdown", (event) => event.target.closest("svg[data-grid]") || hide());
  };

  /** Styles can start a chart only at one of its ends; this brings today into view. @type {() => void} */
  const scrollToToday = () => {
    for (const chart of document.querySelectorAll(".scroller[data-focus]")) {
      const hidden = chart.scrollWidth - chart.clientWidth;
      const start = Math.max(0, Math.min(hidden, chart.scrollWidth * chart.dataset.focus - chart.clientWidth + 48));
      if (hidden > 0) chart.scrollLeft = chart.classList.contains("from-end") ? start - hidden : start;
    }
  };

  /** A page cannot know when it is read, so "yesterday" is added here. @type {() => void} */
  const addAges = () => {
    const now = new Date();
    const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
    const words = new Intl.RelativeTimeFormat(root.lang, { numeric: "auto" });
    for (const time of document.querySelectorAll(".eyebrow time, .as-of time")) {
      const days = Math.round((today - Date.parse(time.dateTime)) / 86400000);
      if (days > 0 && days < 100) time.after(` · ${words.format(-days, "day")}`);
    }
  };

  addEventListener("DOMContentLoaded", () => [addSwitches, addAges, addTooltips, scrollToToday].forEach((step) => step()));
})();
