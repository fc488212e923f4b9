/** Where to go after signing in: the page that `next` names, if it is one of this server's. */
export function returnPath(search: string): string {
  const next = new URLSearchParams(search).get("next") ?? "";
  return /^\/(incidents|s)\//.test(next) ? next : "/";
}
