// The session's storage in IndexedDB, whose transactions exclude each other across tabs.
//
// `files` has each file under its name. `marks` has a number that every writing changes.

/** Copies of the site in other folders of the same host keep their own work. */
const NAME = `pentad ${new URL("../../..", import.meta.url).pathname}`;
const VERSION = 1;
/** A larger file is a blob, which costs nothing until it is read. */
const INLINE_BYTES = 8192;

/** @typedef {{name: string, time: number, data: Uint8Array | Blob}} Entry */

/** The files as of one `mark`, to be used without waiting. Changes are noted until they are saved. */
export class Files {
  /** @type {Set<string>} */
  #changed = new Set();
  #entries;

  /** @param {Entry[]} entries @param {number | undefined} mark */
  constructor(entries, mark) {
    this.#entries = new Map(entries.map((entry) => [entry.name, entry]));
    this.mark = mark;
  }

  /** @param {string} name */
  read(name) {
    const data = this.#entries.get(name)?.data;
    return data instanceof Blob
      ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(data))
      : data;
  }

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes a view that does not last */
  write(name, bytes) {
    const data = bytes.length > INLINE_BYTES ? new Blob([bytes]) : bytes.slice();
    this.#entries.set(name, { name, time: Date.now(), data });
    this.#changed.add(name);
  }

  /** @param {string} name */
  remove(name) {
    if (this.#entries.delete(name)) this.#changed.add(name);
  }

  /** Each name with the milliseconds of its writing, as JSON. */
  list() {
    return JSON.stringify([...this.#entries.values()].map(({ name, time }) => [name, time]));
  }

  /** @param {IDBTransaction} transaction */
  save(transaction) {
    if (this.#changed.size === 0) return;
    const store = transaction.objectStore("files");
    for (const name of this.#changed) {
      const entry = this.#entries.get(name);
      if (entry) store.put(entry);
      else store.delete(name);
    }
    this.#changed.clear();
    transaction.objectStore("marks").put((this.mark = Math.random()), "latest");
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Files | undefined} */
let files;

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "name" });
    request.result.createObjectStore("marks");
  };
  const opened = await resultOf(request);
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = undefined;
  };
  return opened;
}

/**
 * Gives `work` the files, the same object as last time unless another tab has written. What it
 * changes is on disk, all of it or none, before its value is returned.
 * @template T
 * @param {(files: Files) => T} work
 */
export async function transact(work) {
  database ??= await connect();
  const options = /** @type {const} */ ({ durability: "strict" });
  const transaction = database.transaction(["files", "marks"], "readwrite", options);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  async function perform() {
    const mark = await resultOf(transaction.objectStore("marks").get("latest"));
    if (!files || files.mark !== mark)
      files = new Files(await resultOf(transaction.objectStore("files").getAll()), mark);
    const value = work(files);
    try {
      files.save(transaction);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return value;
  }
  return (await Promise.all([perform(), committed]))[0];
}
