// Shows the site's OpenAPI document in Swagger UI, which the page has loaded before this script.
declare function SwaggerUIBundle(options: object): void;

interface System {
  React: { createElement(type: unknown, props: unknown, ...children: unknown[]): unknown };
}

/** Swagger UI goes from its title straight to third-level headings, which screen readers miss. */
function withHeading(Operations: unknown, { React: { createElement } }: System) {
  return (props: unknown) =>
    createElement(
      "div",
      null,
      createElement("h2", null, "Routes"),
      createElement(Operations, props),
    );
}

/** It also leaves its introduction outside every landmark. */
function inLandmark(Introduction: unknown, { React: { createElement } }: System) {
  return (props: unknown) =>
    createElement("section", { "aria-label": "Introduction" }, createElement(Introduction, props));
}

/** Its long examples scroll, which a keyboard can do only if they take the focus. */
function focusable(_Viewer: unknown, { React: { createElement } }: System) {
  return ({ className = "", children }: { className?: string; children: unknown }) =>
    createElement("pre", { className: `microlight ${className}`, tabIndex: 0 }, children);
}

const wrapComponents = {
  InfoContainer: inLandmark,
  operations: withHeading,
  PlainTextViewer: focusable,
};

SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  // By default it would offer the document to a validator on another host.
  validatorUrl: null,
  syntaxHighlight: false,
  plugins: [{ wrapComponents }],
});

export {};
