/** Reads `--redis URL`. No message here repeats the text, since it may hold a password. */

export interface RedisAddress {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string;
  readonly password: string;
  readonly secure: boolean;
  /** The URL without its user and password. */
  readonly shown: string;
}

/**
 * All before the last @ is the user and password. A URL parser would stop at a bare /, ? or # in a password,
 * and take what came before it for the host.
 */
const PARTS = /^(?:(?<scheme>[a-z]+):\/\/)?(?:(?:(?<username>[^:]*):)?(?<password>.*)@)?(?<place>.*)$/is;

/** A text that is not valid percent-encoding, such as `100%`, was meant as it stands. */
function decoded(text = ""): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function parseRedisUrl(text: string): RedisAddress {
  const { scheme = "redis", username, password, place } = PARTS.exec(text.trim())?.groups ?? {};
  const url = URL.parse(`${scheme}://${place}`);
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname + url.search + url.hash)) {
    throw new Error(
      "The Redis URL must look like redis://HOST:6379, or at its fullest rediss://USER:PASSWORD@HOST:6379/DATABASE.",
    );
  }
  return {
    host: url.hostname.replaceAll(/^\[|\]$/g, ""),
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decoded(username),
    password: decoded(password),
    secure: url.protocol === "rediss:",
    shown: url.href,
  };
}

/** Several nodes of a cluster, with commas between: whole URLs, or only `HOST:PORT` after the first. */
export function parseRedisUrls(text: string): [RedisAddress, ...RedisAddress[]] {
  const [first = "", ...rest] = text.split(/,\s*(?=rediss?:\/\/)/i).flatMap((url) => {
    const place = PARTS.exec(url.trim())?.groups?.place ?? "";
    const start = url.trim().slice(0, url.trim().length - place.length);
    return place.split(",").map((host) => start + host.trim());
  });
  return [parseRedisUrl(first), ...rest.map(parseRedisUrl)];
}
