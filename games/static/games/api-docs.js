const root = document.getElementById("api-docs");

SwaggerUIBundle({
  domNode: root,
  url: root.dataset.document,
  deepLinking: true,
  docExpansion: "none",
  defaultModelsExpandDepth: 0,
  // By default it would send the document's address to a validator on the internet.
  validatorUrl: null,
});
