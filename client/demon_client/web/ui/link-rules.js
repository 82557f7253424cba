// The house rules in a link such as `/solo/canfield?draw=1`.

/** @import { RuleValues } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { useEffect, useState } from "../vendor/preact.js";

/** The fields that screens read for themselves. */
const NOT_RULES = ["deal", "game", "public"];

/** As the server compares the names of options. @param {string} name */
const plain = (name) => name.replace(/[\s_-]/g, "").toLowerCase();

/**
 * The query's fields that are options of the game, once the server has listed those. Sites add
 * fields of their own to any link.
 * @param {URLSearchParams} query
 * @param {string} game
 * @returns {RuleValues | undefined}
 */
export function useRulesIn(query, game) {
  const fields = [...query].filter(([name]) => !NOT_RULES.includes(name));
  const [rules, setRules] = useState(fields.length ? undefined : {});
  useEffect(() => {
    if (rules) return;
    void connection.ask({ type: "describe", game }).then(({ result }) => {
      const options = result && Object.keys(result.rules).map(plain);
      // After a refusal nothing is dropped, so that no game is dealt under the wrong rules.
      const kept = fields.filter(([name]) => options?.includes(plain(name)) ?? true);
      setRules(Object.fromEntries(kept));
    });
  }, []);
  return rules;
}
