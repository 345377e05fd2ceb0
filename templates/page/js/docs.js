// The API's reference page, made from /openapi.json.

import { byId, fill, html, onPress } from "./lib/dom.js";

const { info, paths, components } = await (await fetch("openapi.json")).json();
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
);
const failures = Object.entries(operations[0].responses).filter(([status]) => status !== "200");

fill(
  byId("reference"),
  html("p", {}, info.description),
  html("p", {}, "This page is made from ", html("a", { href: "openapi.json" }, "/openapi.json"), "."),
  html("h2", {}, "Routes"),
  operations.map(route),
  html("h2", {}, "Errors"),
  html(
    "section",
    { class: "card" },
    html("p", {}, "Each comes as a ", typeOf(jsonOf(failures[0][1])), "."),
    table(failures.map(([status, { description }]) => [status, description])),
  ),
  html("h2", {}, "Records"),
  Object.entries(components.schemas).map(record),
);

function record([name, schema]) {
  const about = [html("h3", {}, name), html("p", {}, schema.description)];
  return html("section", { class: "card", id: name }, about, fields(schema));
}

function route({ path, method, description, requestBody, responses }) {
  const body = requestBody && components.schemas[nameOf(jsonOf(requestBody))];
  const example = JSON.stringify(body?.examples[0]);
  const input = body && html("textarea", { rows: 3, "aria-label": `Body for ${path}` }, example);
  const output = html("pre", { "aria-live": "polite" });
  const send = async () => {
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(path, { method, headers, body: input?.value });
      output.textContent = `${response.status}\n${JSON.stringify(await response.json(), null, 2)}`;
    } catch (error) {
      output.textContent = error.message;
    }
  };
  return html(
    "section",
    { class: "card" },
    html("h3", {}, html("code", {}, `${method} ${path}`)),
    html("p", {}, description, " Gives ", typeOf(jsonOf(responses[200])), "."),
    body && fields(body),
    input,
    onPress(html("button", { "aria-label": `Try ${path}` }, "Try it"), send),
    output,
  );
}

function fields({ properties = {}, required = [], examples }) {
  const isRequest = Boolean(examples);
  const entries = Object.entries(properties);
  if (isRequest) entries.sort(([a], [b]) => required.includes(b) - required.includes(a));
  return table(
    entries.map(([name, field]) => [
      html("code", {}, name),
      typeOf(field),
      [
        isRequest && required.includes(name) && html("b", {}, "Required. "),
        field.description,
        (field.default ?? null) !== null && ` Default: ${JSON.stringify(field.default)}.`,
      ],
    ]),
  );
}

function table(rows) {
  return html("table", {}, rows.map((cells) => html("tr", {}, cells.map((cell) => html("td", {}, cell)))));
}

function typeOf(schema) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map((choice, index) => [index > 0 && " or ", typeOf(choice)]);
  if (schema.$ref) return html("a", { href: `#${nameOf(schema)}` }, nameOf(schema));
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(", ");
  if (schema.type === "array") return ["list of ", typeOf(schema.items ?? schema.prefixItems[0])];
  return schema.type ?? "anything";
}

function jsonOf({ content }) {
  return content["application/json"].schema;
}

function nameOf({ $ref }) {
  return $ref.split("/").at(-1);
}
