const PATIENCE_MS = 3000;

/**
 * Opens a connection when it is needed, and keeps a page from waiting on one that does not answer.
 * @template {{database: IDBDatabase}} Connection
 */
export class Access {
  /** @type {Promise<Connection> | undefined} */
  #connection;
  #isStuck = false;
  #isBusy = false;
  #connect;
  #onFailure;

  /**
   * @param {(setBusy: (isBusy: boolean) => void) => Promise<Connection>} connect It is waited for
   *   while it says that it is busy.
   * @param {() => void} onFailure
   */
  constructor(connect, onFailure) {
    this.#connect = connect;
    this.#onFailure = onFailure;
  }

  /** The next use connects again. */
  drop() {
    this.#connection = undefined;
  }

  /**
   * Gives undefined if storage fails, or is late. Work that is late is still done.
   * @template T
   * @param {(connection: Connection) => Promise<T>} work
   * @param {boolean} isLong Whether the work itself may take any time.
   * @returns {Promise<T | undefined>}
   */
  use(work, isLong) {
    let timer = 0;
    return new Promise((resolve) => {
      const fail = () => {
        this.#onFailure();
        resolve(undefined);
      };
      const wait = () => {
        timer = window.setTimeout(giveUp, this.#isStuck ? 0 : PATIENCE_MS);
      };
      const giveUp = () => {
        if (this.#isBusy && !this.#isStuck) return wait();
        this.#isStuck = true;
        fail();
      };
      const attempt = async () => {
        try {
          this.#connection ??= this.#opened();
          const connection = await this.#connection;
          clearTimeout(timer);
          if (!isLong || this.#isStuck) wait();
          resolve(await work(connection));
        } catch {
          this.drop();
          fail();
        }
        this.#isStuck = false;
        clearTimeout(timer);
      };
      wait();
      attempt();
    });
  }

  async #opened() {
    const setBusy = (/** @type {boolean} */ isBusy) => {
      this.#isBusy = isBusy;
    };
    const connection = await this.#connect(setBusy).finally(() => setBusy(false));
    connection.database.addEventListener("versionchange", () => this.drop());
    return connection;
  }
}
