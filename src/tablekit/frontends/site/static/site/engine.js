// A Python in a Web Worker, and the requests that wait for it.

/** @import { Answer, Question, Report } from "./places.js" */
/** @import { Options } from "../transport.js" */

/**
 * Milliseconds. After so long at one request, it pays to start another Python: beside this one for
 * the next request, or in its place if the request is cancelled.
 */
const SLOW = 1500;

/**
 * @typedef {object} Job
 * @property {Question} question
 * @property {Options} options
 * @property {(answer: Answer) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

export class Engine {
  /** Whether its present request has taken longer than `SLOW`. */
  isSlow = false;
  /** @type {Worker | undefined} */
  #worker;
  #ready = false;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #job;
  #timer = 0;
  #holdsUnstored = false;

  /** @param {(report: Report) => void} onreport Hears all that the worker says. */
  constructor(onreport) {
    this.onreport = onreport;
  }

  /** @param {Question} question @param {Options} options @returns {Promise<Answer>} */
  ask(question, options = {}) {
    const { signal } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        this.#dropIfUnwanted();
      });
      this.#waiting.push({ question, options, resolve, reject });
      this.#next();
    });
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ kind: "failure", reason: event.message ?? "A script did not load." });
    };
  }

  /** Give back its memory if it has nothing to do. The next request starts it again. */
  rest() {
    if (!this.#job && this.#waiting.length === 0 && !this.#holdsUnstored) this.#stop();
  }

  #next() {
    this.#waiting = this.#waiting.filter(({ options }) => !options.signal?.aborted);
    if (this.#job || this.#waiting.length === 0) return;
    this.start();
    if (!this.#ready) return;
    this.#job = this.#waiting.shift();
    this.#worker?.postMessage(this.#job?.question);
    this.#timer = setTimeout(() => {
      this.isSlow = true;
      this.#dropIfUnwanted();
    }, SLOW);
  }

  /** @param {Report} report */
  #hear(report) {
    this.onreport(report);
    if (report.kind === "ready") this.#ready = true;
    if (report.kind === "progress" && !this.#job?.options.signal?.aborted) {
      this.#job?.options.onprogress?.(report.task, report.done, report.total);
    }
    if (report.kind === "answer") {
      this.#holdsUnstored = report.answer.trouble !== null;
      this.#finish()?.resolve(report.answer);
    }
    if (report.kind === "failure") {
      const failed = this.#ready ? [this.#finish()] : this.#waiting.splice(0);
      for (const job of failed) job?.reject(new Error(report.reason));
      this.#stop();
    }
    this.#next();
  }

  #finish() {
    const job = this.#job;
    clearTimeout(this.#timer);
    [this.#job, this.isSlow] = [undefined, false];
    return job;
  }

  /** A busy Python hears nothing, so the only way to stop its work is to end it. */
  #dropIfUnwanted() {
    if (!this.isSlow || !this.#job?.options.signal?.aborted || this.#holdsUnstored) return;
    this.#finish();
    this.#stop();
    this.#next();
  }

  #stop() {
    this.#worker?.terminate();
    [this.#worker, this.#ready] = [undefined, false];
  }
}
