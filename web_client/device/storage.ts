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
