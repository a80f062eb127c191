// What the page remembers between visits. A browser may refuse storage, and then it remembers nothing.

export function recallForSite(name: string): string | null {
  try {
    return localStorage.getItem(`lesson-run ${name}`);
  } catch {
    return null;
  }
}

/** With null, it forgets. */
export function rememberForSite(name: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(`lesson-run ${name}`);
    else localStorage.setItem(`lesson-run ${name}`, text);
  } catch {}
}

export const recall = (name: string) => recallForSite(`${location.pathname} ${name}`);
export const remember = (name: string, text: string | null) => rememberForSite(`${location.pathname} ${name}`, text);
