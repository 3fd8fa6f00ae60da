// What outlasts a reload. A browser's storage may be full, or switched off.

const PREFIX = "ozet.";
const APPROVAL = "approved.";

export function recall(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(PREFIX + name));
  } catch {
    return null;
  }
}

// Says whether it worked. A null value forgets.
export function remember(name, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

// Each has an entry of its own, so that two tabs do not write over each other's work.
export const rememberApproval = (id, approval) => remember(APPROVAL + id, approval);

export function recallApprovals() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + APPROVAL));
    return names.map((name) => recall(name.slice(PREFIX.length))).filter((one) => one?.picks);
  } catch {
    return [];
  }
}
