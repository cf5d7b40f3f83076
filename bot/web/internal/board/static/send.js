// Gets a press to the server, however bad the connection is.

import { pause, showOffline } from "../../live/static/live.js";
import { post, Refused } from "../../site/static/site.js";

/** How long to wait for an answer, which a hint may have to think about. */
const PATIENCE_MS = 30_000;

/** What a proxy says while the server restarts. */
const AWAY = [502, 503, 504];

/**
 * Sends a press until it is answered. All tries have one key, and a move names
 * the position that it was made in, so it is played at most once.
 * @param {string} url
 * @param {URLSearchParams} body
 * @returns {Promise<{answer: any, repeated: boolean}>}
 */
export async function sendSurely(url, body) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (let failures = 0; ; failures++) {
    try {
      const answer = await post(url, body, { key, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (failures > 0) showOffline(false);
      return { answer, repeated: failures > 0 };
    } catch (error) {
      if (error instanceof Refused && !AWAY.includes(error.status)) throw error;
      showOffline(true);
      await pause(failures);
    }
  }
}
