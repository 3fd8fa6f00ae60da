// Calls to the service. URLs are relative, so the page works behind a proxy's prefix.

export class Failure extends Error {
  constructor({ code, values, error }) {
    super(error);
    this.notice = { code, values, error };
  }
}

// One piece of work's calls, which stop together when `signal` is aborted.
export class Calls {
  constructor(key, signal) {
    // A header holds bytes, so a key such as "şifre" goes as its UTF-8.
    const bytes = String.fromCharCode(...new TextEncoder().encode(key.replace(/\p{Cc}/gu, "")));
    this.headers = key ? { Authorization: `Bearer ${bytes}` } : {};
    this.signal = signal;
  }

  // `fast` is another name for `default`.
  models = async () => (await this.#call("v1/models")).models.map(({ name }) => name).filter((one) => one !== "fast");
  example = (language) => this.#call(`page/example-${language}.txt`, {}, "text");
  summarize = (body) => this.#post("v1/summarize", body);
  brief = (body) => this.#post("v1/brief", body);
  readLink = (url) => this.#post("v1/read/link", { url });

  readFiles(files, options) {
    const body = new FormData();
    for (const file of files) body.append("file", file);
    for (const [name, value] of Object.entries(options)) if (value) body.append(name, value);
    return this.#call("v1/read/files", { method: "POST", body });
  }

  #post(path, body) {
    const headers = { "Content-Type": "application/json" };
    return this.#call(path, { method: "POST", headers, body: JSON.stringify(body) });
  }

  async #call(path, options = {}, kind = "json") {
    const headers = { ...options.headers, ...this.headers };
    const response = await fetch(path, { ...options, headers, signal: this.signal }).catch(() => {
      throw new Failure({ code: "unreachable" });
    });
    const body = await response[response.ok ? kind : "json"]().catch(() => null);
    this.signal.throwIfAborted();
    if (response.ok && body !== null) return body;
    throw new Failure(body?.code ? body : { code: "http", values: { status: response.status } });
  }
}
