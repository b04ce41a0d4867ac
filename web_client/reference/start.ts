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

SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  // By default it would offer the document to a validator on another host.
  validatorUrl: null,
  syntaxHighlight: false,
  plugins: [{ wrapComponents: { InfoContainer: inLandmark, operations: withHeading } }],
});

export {};
