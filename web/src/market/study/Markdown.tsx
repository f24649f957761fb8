import type { ReactNode } from "react";
import ReactMarkdown, { defaultUrlTransform, type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

const COMPONENTS: Components = {
  // The page has its own first heading.
  h1: "h2",
  // A link must not take a participant away from the study, nor tell the other site their id.
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ),
};

const allowPictures = (url: string, attribute: string): string =>
  attribute === "src" && url.startsWith("data:image/") ? url : defaultUrlTransform(url);

/** A researcher's text. HTML in it is shown as it was written, and never run. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="prose">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS} urlTransform={allowPictures}>
        {children}
      </ReactMarkdown>
    </div>
  );
}

const INLINE: Components = { ...COMPONENTS, p: "span" };

/** For a label, which cannot hold paragraphs. */
export function InlineMarkdown({ children }: { children: string }): ReactNode {
  return (
    <ReactMarkdown components={INLINE} urlTransform={allowPictures}>
      {children}
    </ReactMarkdown>
  );
}
