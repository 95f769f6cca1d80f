// What a page remembers. It is read afresh each time, since another tab may have changed it.

/** One text in the browser's storage, or in memory where storage is denied or full. */
export function kept(storage, name) {
  let memory;
  return {
    get() {
      try {
        return memory === undefined ? window[storage].getItem(name) : memory;
      } catch {
        return null;
      }
    },
    set(value) {
      memory = value;
      try {
        if (value === null) window[storage].removeItem(name);
        else window[storage].setItem(name, value);
        memory = undefined;
      } catch {}
    },
  };
}

/** The same for JSON. */
export function keptJson(storage, name) {
  const text = kept(storage, name);
  return {
    get: () => JSON.parse(text.get()),
    set: (value) => text.set(value === null ? null : JSON.stringify(value)),
  };
}
