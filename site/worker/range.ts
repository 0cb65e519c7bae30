/**
 * Answers a request's Range header from a whole file. Safari plays audio and video from a service worker only
 * if it does so. Anything but one range of bytes is answered with the whole file, as HTTP allows.
 */
export async function inRange(whole: Response, range: string | null): Promise<Response> {
  const [, from = "", to = ""] = range?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (!from && !to) return whole;
  const file = await whole.blob();
  const start = from ? Number(from) : Math.max(file.size - Number(to), 0); // "-5" is the last five bytes
  const end = from && to ? Math.min(Number(to) + 1, file.size) : file.size;
  if (start >= end) return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${file.size}` } });
  const headers = new Headers(whole.headers);
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${file.size}`);
  headers.set("Content-Length", `${end - start}`);
  return new Response(file.slice(start, end), { status: 206, headers });
}
