// The browser's storage, which private windows and full disks may refuse.

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`jare.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`jare.${key}`, JSON.stringify(value));
  } catch {
    // The value still holds for as long as the page is open.
  }
}

const RELOAD_MS = 60_000;

/** Saves a value as the page goes, and gives the one saved if this tab has just been reloaded. */
export function keepOverReload<Value>(key: string, current: () => Value | null): Value | null {
  const name = `jare.${key}`;
  addEventListener("pagehide", () => {
    try {
      if (current()) sessionStorage.setItem(name, JSON.stringify([Date.now(), current()]));
    } catch {
      // The next page starts without it.
    }
  });
  try {
    const [left_ms, value] = JSON.parse(sessionStorage.getItem(name) ?? "[0]");
    sessionStorage.removeItem(name);
    return Date.now() - left_ms < RELOAD_MS ? value : null;
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith("jare."));
    return ours.map((key) => key.slice("jare.".length));
  } catch {
    return [];
  }
}

/** For a key from `storedKeys`. */
export function forget(key: string): void {
  localStorage.removeItem(`jare.${key}`);
}
