// What the page remembers between visits. A browser may refuse storage, and then it remembers nothing.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`lesson-run ${location.pathname} ${name}`);
  } catch {
    return null;
  }
}

/** With null, it forgets. */
export function remember(name: string, text: string | null): void {
  const key = `lesson-run ${location.pathname} ${name}`;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {}
}
