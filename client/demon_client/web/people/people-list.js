// A list of people, with how things stand with each, and a button beside them.

/** @import { Person } from "../protocol.js" */
import "../messages/people.ftl.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @param {Person} person */
export function whereabouts({ seat, watching, removed }) {
  if (removed) return t("people-removed");
  return seat ? t("people-seat", { seat }) : watching ? t("people-watching") : t("people-left");
}

/** @param {{person: Person, atTable?: boolean, action: string, onClick: () => void}} props */
function PersonRow({ person, atTable, action, onClick }) {
  const facts = [
    atTable && whereabouts(person),
    person.silenced && t("people-silenced"),
    person.ignored && (person.ignored === "muted" ? t("people-muted") : t("people-blocked")),
  ];
  return html`
    <li class="row">
      <span class="grow">
        <strong><bdi>${person.name}</bdi></strong>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </span>
      <button class="button" aria-label=${t("people-action", { action, name: person.name })} onClick=${onClick}>
        ${action}
      </button>
    </li>
  `;
}

/**
 * @param {{people?: Person[], empty: string, atTable?: boolean, action: (person: Person) => string,
 *   onChoose: (who: string) => void}} props
 */
export function PeopleList({ people, empty, atTable, action, onChoose }) {
  if (!people?.length)
    return html`
      <p class="soft">${empty}</p>
    `;
  return html`
    <ul class="rows">
      ${people.map(
        (person) => html`
          <${PersonRow}
            key=${person.who}
            person=${person}
            atTable=${atTable}
            action=${action(person)}
            onClick=${() => onChoose(person.who)}
          />
        `,
      )}
    </ul>
  `;
}
