/** host is where the operations run: on the server that sent the page, or in the page itself, from a site or a single file. */
export const host = document.querySelector<HTMLMetaElement>('meta[name="perils-host"]')?.content as
  | "served"
  | "site"
  | "file";
