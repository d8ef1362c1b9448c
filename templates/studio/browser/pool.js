// The workers that answer calls. Terminating one is the only way to stop its Python.

import { Refusal } from "../shell/refusal.js";

/** @import { CallOptions, Files } from "../transport.js" */
/** @import { Parts } from "./parts.js" */
/** @typedef {{name: string, request: string, files: Files}} Call */
/** @typedef {{text: string, files: Files}} Answer */

/** Workers are started as they are needed. One that is interrupted is ended, and replaced. */
export class Pool {
  /** @type {Promise<Worker>[]} */ #idle = [];
  /** @type {(() => void)[]} */ #waiting = [];
  #parts;
  #room;
  #seconds;

  /** @param {Promise<Parts>} parts @param {number} size @param {number} seconds The limit on a call. */
  constructor(parts, size, seconds) {
    this.#parts = parts;
    this.#room = size;
    this.#seconds = seconds;
  }

  /** Starts a worker before it is needed. */
  async warm() {
    if (!this.#idle.length) this.#idle.push(start(this.#parts));
    await this.#idle[0];
  }

  /** @param {Call} call @param {CallOptions} options @returns {Promise<Answer>} */
  async run(call, { signal, onProgress }) {
    if (this.#room) this.#room -= 1;
    else await new Promise((done) => this.#waiting.push(() => done(null)));
    try {
      const worker = await (this.#idle.pop() ?? start(this.#parts));
      if (signal?.aborted) {
        this.#idle.push(Promise.resolve(worker));
        throw signal.reason;
      }
      const limit = AbortSignal.timeout(this.#seconds * 1000);
      const answer = await ask(worker, call, AbortSignal.any(signal ? [signal, limit] : [limit]), onProgress);
      this.#idle.push(Promise.resolve(worker));
      return answer;
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "TimeoutError")) throw error;
      const hint = "If these are rules of your own, look for one that goes on for ever.";
      throw Refusal.of(`This took over ${this.#seconds} seconds, so it was stopped.`, hint);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#room += 1;
    }
  }
}

/** A worker made from a blob is held to the page's security policy; one from a file would not be.
 * @param {Promise<Parts>} parts */
async function start(parts) {
  const { worker: script, runtime, ...packages } = await parts;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  await ask(worker, { runtime, packages: Object.values(packages) }).finally(() => URL.revokeObjectURL(address));
  return worker;
}

/**
 * If there is no answer, the worker is terminated.
 * @param {Worker} worker @param {object} message @param {AbortSignal} [signal] @param {CallOptions["onProgress"]} [onProgress]
 * @returns {Promise<Answer>}
 */
function ask(worker, message, signal, onProgress) {
  const finished = new AbortController();
  return new Promise((resolve, reject) => {
    /** @param {unknown} reason */
    const stop = (reason) => {
      worker.terminate();
      reject(reason);
    };
    /** @param {string} cause */
    const fail = (cause) => stop(Refusal.of(`The work stopped before it had finished: ${cause}`, "The device may have run out of memory, or the browser may be too old."));
    signal?.addEventListener("abort", () => stop(signal.reason), { signal: finished.signal });
    worker.onerror = (event) => fail(event.message);
    worker.onmessage = ({ data }) => {
      if (data.progress) onProgress?.(data.progress);
      else if (data.failure) fail(data.failure);
      else resolve(data);
    };
    worker.postMessage(message);
  }).finally(() => finished.abort());
}
