// @ts-check
// What the game asks of the browser about its storage, beside the database itself.

let hasAskedToPersist = false;

/** Asks the browser not to clear the storage when it is short of room, or has not been visited. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** A page on plain HTTP is not told. */
async function estimate() {
  return navigator.storage?.estimate().catch(() => undefined);
}

export async function spaceUsed() {
  return (await estimate())?.usage;
}

export async function spaceAllowed() {
  return (await estimate())?.quota;
}

/** Only iOS sets this, and there an app on the home screen shares no storage with the browser. */
export function hasStorageOfItsOwn() {
  return "standalone" in navigator && navigator.standalone === true;
}

// A place in a room belongs to one tab, and outlasts a reload. A browser may block the storage.
const TICKET = `tanchishe ticket ${location.pathname}`;

export function ticket() {
  try {
    return sessionStorage.getItem(TICKET) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} text */
export function keepTicket(text) {
  try {
    sessionStorage.setItem(TICKET, text);
  } catch {
    // The place is then lost at a reload, and nothing else is.
  }
}
