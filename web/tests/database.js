// Looks into the game's database, and makes files to fill it with.

import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";

/**
 * Runs in the page. Every file's text, by its path.
 * @returns {Promise<Record<string, string>>}
 */
export function readDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("tanchishe");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files");
      const keys = transaction.objectStore("files").getAllKeys();
      const texts = transaction.objectStore("files").getAll();
      transaction.oncomplete = () => {
        opening.result.close();
        resolve(Object.fromEntries(keys.result.map((key, index) => [key, texts.result[index]])));
      };
    };
  });
}

const REPLAY = readFileSync(new URL("../../crates/formats/tests/samples/solo-v1.replay", import.meta.url), "utf8");

/**
 * Copies of one finished game, each under a name of its own.
 * @param {number} count
 * @param {number} tables
 * @returns {Record<string, string>}
 */
export function finishedGames(count, tables = 1) {
  /** @type {Record<string, string>} */
  const files = {};
  for (let number = 0; number < count; number++) {
    const table = `console-7x3-${(number % tables).toString(16).padStart(16, "0")}`;
    const id = `20261225T120000000Z_${number.toString(16).padStart(12, "0")}`;
    files[`games/${table}/24_${id}_wall.replay`] = REPLAY;
  }
  return files;
}

/**
 * What "Export everything" would make of these files, for a page's file picker.
 * @param {Record<string, string>} files
 */
export function backupOf(files) {
  const checked = Object.keys(files).sort().map((path) => `${path}\0${files[path]}\0`);
  const text = JSON.stringify({ version: 1, checksum: crc32(checked.join("")), files });
  return { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
}
