// The images and models of the reader's works, which are too large for localStorage. Each is under a name that never
// comes to mean another file.

import { Compiler } from "../compiling/compiler";
import type { Work } from "./works";

const STORE = "files";

function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export const storedIn = ({ files }: Work) =>
  Object.values(files).flatMap((file) => (typeof file === "string" ? [] : file.stored));

/** Whether it is the name of one of the site's own files, and not of one that the reader added. */
export const isTheSites = (name: string) => /^[0-9a-f]{20}$/.test(name);

export class Shelf {
  private readonly known = new Map<string, Uint8Array>();
  private readonly kept = new Set<string>();
  private database?: Promise<IDBDatabase>;
  /** Only a Worker may ask the site for a file. This one never starts Python, so it answers at once. */
  private readonly site = new Compiler();

  /** It lasts only until the page is closed, unless a work that has it is kept. */
  add(name: string, bytes: Uint8Array): void {
    this.known.set(name, bytes);
  }

  async get(name: string): Promise<Uint8Array | undefined> {
    const fromBrowser = async () => finished<Uint8Array | undefined>((await this.store("readonly")).get(name));
    const own = this.known.get(name) ?? (await fromBrowser().catch(() => undefined));
    const bytes = own ?? (isTheSites(name) ? await this.site.read(name) : undefined);
    if (bytes) this.known.set(name, bytes);
    return bytes;
  }

  /** The site's files are kept too, as its next export may not have them. Gives false if the browser refused. */
  async keep(work: Work): Promise<boolean> {
    try {
      for (const name of storedIn(work).filter((each) => !this.kept.has(each))) {
        const bytes = await this.get(name);
        if (!bytes) continue;
        const { transaction } = (await this.store("readwrite")).put(bytes, name);
        await new Promise((oncomplete, onabort) => Object.assign(transaction!, { oncomplete, onabort }));
        this.kept.add(name);
      }
      return true;
    } catch {
      return false;
    }
  }

  /** Removes those of these files that none of the works has. */
  async drop(names: string[], works: Work[]): Promise<void> {
    const needed = new Set(works.flatMap(storedIn));
    for (const name of names.filter((each) => !needed.has(each))) {
      this.kept.delete(name);
      (await this.store("readwrite").catch(() => undefined))?.delete(name);
    }
  }

  private async store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
    if (!this.database) {
      const request = indexedDB.open(`lesson-run ${location.pathname}`);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      this.database = finished(request);
    }
    return (await this.database).transaction(STORE, mode).objectStore(STORE);
  }
}
