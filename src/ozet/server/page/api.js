// Calls to the service. URLs are relative, so the page works behind a proxy's prefix.

export class ApiError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

let key = "";

export function setKey(value) {
  key = value.trim();
}

async function call(path, options = {}) {
  const headers = { ...options.headers, ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(path, { ...options, headers });
  if (response.ok) return response.json();
  const body = await response.json().catch(() => ({}));
  throw new ApiError(response.status, body.error ?? `HTTP ${response.status}`);
}

export const listModels = async () => (await call("v1/models")).models;

export function summarizeText(text, options) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ text, ...options });
  return call("v1/summarize", { method: "POST", headers, body });
}

export function summarizeFile(file, options) {
  const body = new FormData();
  body.append("file", file);
  for (const [name, value] of Object.entries(options)) body.append(name, value);
  return call("v1/summarize/file", { method: "POST", body });
}
