// One person in a list, with how things stand with them.

/** @import { Person } from "../protocol.js" */
import { html } from "../vendor/preact.js";

/** @param {Person} person */
export function whereabouts({ seat, watching, removed }) {
  if (removed) return "Removed";
  return seat ? `Seat ${seat}` : watching ? "Watching" : "Has left";
}

/** @param {{person: Person, atTable?: boolean, action: string, onClick: () => void}} props */
export function PersonRow({ person, atTable, action, onClick }) {
  const facts = [
    atTable && whereabouts(person),
    person.silenced && "Silenced by the host",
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
