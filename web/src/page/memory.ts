// What the page remembers between visits. A browser may refuse storage, and then it remembers nothing.

export function recallForSite(name: string): string | null {
  try {
    return localStorage.getItem(`lesson-run ${name}`);
  } catch {
    return null;
  }
}

/** With null, it forgets. Gives false if the browser refused. */
export function rememberForSite(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(`lesson-run ${name}`);
    else localStorage.setItem(`lesson-run ${name}`, text);
    return true;
  } catch {
    return false;
  }
}

export const recall = (name: string) => recallForSite(`${location.pathname} ${name}`);
export const remember = (name: string, text: string | null) => rememberForSite(`${location.pathname} ${name}`, text);

/** All that this page has remembered, by name. */
export function recallAll(): Map<string, string> {
  const prefix = `lesson-run ${location.pathname} `;
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return new Map(own.map(([key, text]) => [key.slice(prefix.length), text]));
  } catch {
    return new Map();
  }
}
