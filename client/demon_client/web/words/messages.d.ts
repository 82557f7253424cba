// The server makes `messages/NAME.ftl.js` from each part of the catalogue, in the page's language.
declare module "*.ftl.js" {}
