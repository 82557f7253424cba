// All that a table shows when no cards are out. A race starts without waiting for it.

export { Lobby, TablePanels } from "./lobby.js";
export { RatedSheet } from "./rated.js";
export { RulingButtons, Rulings } from "./rulings.js";
export { ScoreSheet, Scores } from "./score-sheet.js";
