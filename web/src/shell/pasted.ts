/** The address that a typed code or a pasted link leads to. A link may come with a sentence around it. */
export function addressIn(pasted: string): string {
  const [, before = "", route] = /(\?[^#\s]*)?(?:#|%23)(\/\S*)/.exec(pasted) ?? [];
  if (route === undefined) {
    const [, code = pasted.trim()] = /(?::|\/join\/)\s*([\w -]+?)[.!]?\s*$/.exec(pasted) ?? [];
    return `#/join/${encodeURIComponent(code)}`;
  }
  // A recruiting platform puts the participant's id before the "#".
  const address = `#${route.replace(/[.,;:!)>\]"'”’]+$/, "")}`;
  return before.length > 1 ? `${address}${address.includes("?") ? "&" : "?"}${before.slice(1)}` : address;
}
