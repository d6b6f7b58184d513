import { element } from "../dom.ts";
import { besideDesk, seen } from "./seen.ts";

/** Asks for one of the town's files with the key, and posts `body` if there is one. Throws a sentence to show. */
export async function fetchFile(leaf: string, body?: Blob | string): Promise<Response> {
  // A header holds bytes, so an accented key goes as its UTF-8.
  const key = String.fromCharCode(...new TextEncoder().encode(seen.link?.key));
  const headers = { authorization: `Bearer ${key}`, accept: body === undefined ? "text/csv" : "application/json" };
  const response = await fetch(besideDesk(leaf), {
    headers,
    ...(body !== undefined && { method: "POST", body }),
  }).catch(() => {
    throw new Error("The town did not answer. Look before you try that again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function postForJson<Answer>(leaf: string, body: Blob | string): Promise<Answer> {
  return (await (await fetchFile(leaf, body)).json()) as Answer;
}

/** Hands an answer to the browser as a download. */
export async function saveFile(response: Response, name: string): Promise<void> {
  const link = element("a", "");
  link.download = name;
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
