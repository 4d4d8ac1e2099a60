// The pages' only way to the server. A request outlives a lost connection, and counts once.

import { toast } from "./toast.js";
import { t } from "./words.js";

const PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 4000;
/** What a proxy answers while the server behind it is away. */
const GATEWAY_STATUSES = [502, 504];

/** The server's refusal. Left uncaught, its message is shown to the user. */
export class ApiError extends Error {
  /** @param {number} status @param {{error?: string, message?: string, faults?: string[]}} body */
  constructor(status, body) {
    super(body.message ?? t("failure"));
    this.status = status;
    this.code = body.error;
    this.faults = body.faults ?? [];
  }
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  toast(event.reason.message);
});

/**
 * For `catch`: hands a refusal to `handler`, and lets any other fault through.
 * @template T
 * @param {(refusal: ApiError) => T} handler
 * @returns {(error: unknown) => T}
 */
export const onRefusal = (handler) => (error) => {
  if (error instanceof ApiError) return handler(error);
  throw error;
};

let waitingRequests = 0;
let hideOfflineNotice = () => {};

/** @param {string} url @param {RequestInit} init */
async function tryOnce(url, init) {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
    return GATEWAY_STATUSES.includes(response.status) ? null : { response, text: await response.text() };
  } catch {
    return null;
  }
}

/** @param {string} url @param {RequestInit} init */
async function tryUntilAnswered(url, init) {
  let answer = await tryOnce(url, init);
  if (answer) return answer;
  if (waitingRequests++ === 0) hideOfflineNotice = toast(t("offline"), { lasting: true });
  for (let pause = 250; !answer; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    answer = await tryOnce(url, init);
  }
  if (--waitingRequests === 0) hideOfflineNotice();
  return answer;
}

/**
 * @param {string} method
 * @param {string} path Under `/api/v1`.
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
  const { response, text } = await tryUntilAnswered(`/api/v1${path}`, {
    method,
    headers: body ? { "Content-Type": "application/json", ...headers } : headers,
    body: body && JSON.stringify(body),
  });
  const answer = response.headers.get("Content-Type")?.includes("json") && text ? JSON.parse(text) : {};
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/**
 * A question, or a write whose body carries `seq`.
 * @param {string} path
 * @param {object} body
 */
export const post = (path, body) => request("POST", path, body);

/**
 * A write that makes something; its key lets the server tell a retry from a second wish.
 * @param {string} path
 * @param {object} body
 */
export async function create(path, body) {
  // crypto.randomUUID is missing on plain HTTP.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const made = await request("POST", path, body, { "Idempotency-Key": key });
  dispatchEvent(new Event("created"));
  return made;
}
