// Rows of pickers for scenarios and balance runs. Each keeps its rows as JSON in a hidden input.
document.addEventListener("alpine:init", () => {
  const PAUSE_MS = 250;
  const STRANGER = "p99";

  // A stored value stays on offer even when the menu no longer has it.
  const including = (menu, id) => (!id || menu.some(([each]) => each === id) ? menu : [...menu, [id, id]]);
  const findOption = (options, id) => options.find((each) => each.id === id) ?? { label: id, choices: [] };

  const rowsOf = (element, read, write) => ({
    menus: JSON.parse(element.dataset.menus),
    rows: read(JSON.parse(element.dataset.value)),
    including,
    keepSent() {
      this.$watch("rows", () => {
        this.$refs.sent.value = JSON.stringify(write.call(this, this.rows));
        this.$refs.sent.dispatchEvent(new Event("input", { bubbles: true }));
      });
    },
    init() {
      this.keepSent();
    },
  });

  Alpine.data("seatRows", function () {
    return rowsOf(this.$el, (seats) => seats, (seats) => seats);
  });

  Alpine.data("optionRows", function () {
    return {
      ...rowsOf(
        this.$el,
        (options) => Object.entries(options).map(([id, value]) => ({ id, value })),
        (rows) => Object.fromEntries(rows.map((row) => [row.id, row.value])),
      ),
      option(id) {
        return findOption(this.menus, id);
      },
      groups() {
        const groups = new Map();
        for (const each of this.menus.filter(({ id }) => !this.rows.some((row) => row.id === id))) {
          groups.set(each.group, [...(groups.get(each.group) ?? []), each]);
        }
        return [...groups];
      },
      add(id) {
        if (id) this.rows.push({ id, value: unlikeDefault(this.option(id)) });
      },
    };
  });

  function unlikeDefault({ choices, initial }) {
    return choices.find(({ value }) => value !== initial)?.value ?? initial;
  }

  Alpine.data("stepRows", function () {
    const element = this.$el;
    let keys = 0;
    let latest = 0;
    let timer;
    const blank = (step) => ({ seat: "", what: "", seats: [], text: "", sent: "", count: null, value: null, ...step, key: ++keys });
    const isFilled = (value) => value !== null && value !== "" && value.length !== 0;

    function write(rows) {
      return rows.map((row) => {
        const names = ["kind", ...this.kind(row).blanks].filter((name) => isFilled(row[name]));
        return Object.fromEntries(names.map((name) => [name, row[name]]));
      });
    }

    return {
      ...rowsOf(element, (steps) => steps.map(blank), write),
      pickers: { table: {}, labels: {}, offers: {} },
      outcomes: [],

      init() {
        this.keepSent();
        const form = element.closest("form");
        form.addEventListener("input", ({ target }) => {
          if (target.type !== "hidden") return;
          this.outcomes = [];
          latest++;
          clearTimeout(timer);
          timer = setTimeout(() => this.run(form), PAUSE_MS);
        });
        this.run(form);
      },
      async run(form) {
        const mine = ++latest;
        const panel = document.getElementById("scenario-report");
        const reply = await fetch(element.dataset.try, { method: "POST", body: new FormData(form) })
          .then((response) => response.json())
          .catch(() => null);
        if (mine !== latest) return;
        if (!reply) {
          panel.textContent = element.dataset.offline;
          return;
        }
        panel.innerHTML = reply.html;
        this.outcomes = reply.steps;
        this.pickers = reply.pickers ?? this.pickers;
      },

      // What the pickers offer

      kind(row) {
        return this.menus.kinds[row.kind] ?? { blanks: [] };
      },
      has(row, name) {
        return this.kind(row).blanks.includes(name);
      },
      outcome(index) {
        return this.outcomes[index] ?? {};
      },
      option(id) {
        return findOption(this.menus.options, id);
      },
      offer(row) {
        return this.pickers.offers[row.what] ?? { actors: [], targets: 1, choices: {} };
      },
      seatsWith(chosen) {
        return chosen.reduce(including, Object.entries(this.pickers.table));
      },
      actors(row) {
        const others = (this.kind(row).seat ?? []).map((id) => [id, this.menus.actors[id]]);
        return including([...this.seatsWith([]), ...others], row.seat);
      },
      whats(row) {
        const part = this.kind(row).what;
        if (part === "options") return including(this.menus.options.map((each) => [each.id, each.label]), row.what);
        const all = Object.entries(this.pickers.labels[part] ?? {});
        if (part !== "actions") return including(all, row.what);
        // The seat's own moves come first, and among them those that fewest others share.
        const rank = ([id]) => {
          const { actors, targets } = this.pickers.offers[id];
          return (actors.includes(row.seat) ? 0 : 100) + actors.length + (targets ? 0 : 0.5);
        };
        return including(all.sort((a, b) => rank(a) - rank(b)), row.what);
      },
      targets(row, chosen) {
        const menu = [...Object.entries(this.offer(row).choices), ...this.seatsWith([])];
        return including(row.kind === "move" ? menu : [...menu, [STRANGER, element.dataset.stranger]], chosen);
      },
      takesTargets(row) {
        return this.offer(row).targets > 0;
      },
      canAdd() {
        return this.rows.length < this.menus.most && "p1" in this.pickers.table;
      },

      // Editing

      add(kind) {
        this.rows.push(blank({ kind }));
        this.setKind(this.rows.length - 1, kind);
      },
      setKind(index, kind) {
        const seat = this.rows[index].seat;
        this.rows[index] = blank({ kind });
        const row = this.rows[index];
        this.setSeat(row, this.actors(row).some(([id]) => id === seat) ? seat : "p1");
      },
      setSeat(row, seat) {
        row.seat = seat;
        const isNotItsMove = row.kind === "move" && seat !== "@all" && !this.offer(row).actors.includes(seat);
        if (!row.what || isNotItsMove) {
          row.what = "";
          this.setWhat(row, this.whats(row)[0]?.[0] ?? "");
        }
      },
      setWhat(row, what) {
        row.what = what;
        if (this.has(row, "value")) row.value = unlikeDefault(this.option(what));
        if (this.kind(row).seats !== "targets") return;
        row.seats = [];
        while (row.seats.length < this.offer(row).targets) this.addTarget(row);
      },
      addTarget(row) {
        const free = this.targets(row).find(([id]) => id !== row.seat && !row.seats.includes(id));
        row.seats.push(free?.[0] ?? "p1");
      },
      shift(index, by) {
        this.rows.splice(index + by, 0, ...this.rows.splice(index, 1));
      },
    };
  });
});
