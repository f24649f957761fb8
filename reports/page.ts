import { html, type Content } from "./html.js";
import { CHART_STYLES, PAGE_STYLES } from "./styles.js";

/** One HTML file that prints on A4. It runs no script and loads nothing, so it can be mailed and archived. */
export function page({ lang, title, body }: { lang: string; title: string; body: Content }): string {
  const styles = { markup: `<style>${PAGE_STYLES}${CHART_STYLES}</style>` };
  return html`<!doctype html>
    <html lang="${lang}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${styles}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`.markup;
}
