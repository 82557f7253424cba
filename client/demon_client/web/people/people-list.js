// A list of people, with how things stand with each, and a button beside them.

/** @import { Person } from "../protocol.js" */
import { html } from "../vendor/preact.js";

/** @param {Person} person */
export function whereabouts({ seat, watching, removed }) {
  if (removed) return "Removed";
  return seat ? `Seat ${seat}` : watching ? "Watching" : "Has left";
}

/** @param {{person: Person, atTable?: boolean, action: string, onClick: () => void}} props */
function PersonRow({ person, atTable, action, onClick }) {
  const facts = [
    atTable && whereabouts(person),
    person.silenced && "Silenced",
    person.ignored && (person.ignored === "muted" ? "Muted" : "Blocked"),
  ];
  return html`
    <li class="row">
      <span class="grow">
        <strong><bdi>${person.name}</bdi></strong>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </span>
      <button class="button" aria-label="${action}: ${person.name}" onClick=${onClick}>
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
