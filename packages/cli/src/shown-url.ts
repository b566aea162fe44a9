/** A URL without the places where a secret may stand: its user, its password and its query's values. */
export function shownUrl(url: string): string {
  return url.replace(/\/\/[^/]*@/, '//***@').replace(/([?&][^=&?]*=)[^&]*/g, '$1***');
}
